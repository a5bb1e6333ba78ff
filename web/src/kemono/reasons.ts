import { type Phrases, say } from "../shell/language";
import type { Table } from "../shell/table";
import type { Identity, Verdict } from "../wire";
import { medals, roleCard, signs } from "./words";

/** The server names the rule that decided a hand; this only puts it into words. */
export function whyThisRole(table: Table, hand: readonly string[], identity: Identity): string {
  const winner = roleCard(table, identity.card);
  const other = roleCard(table, hand.find((card) => card !== identity.card) ?? identity.card);
  if (!winner || !other) return "";
  const [sign, otherSign] = [say(...signs[identity.sign]), say(...signs[other.sign])];
  const [medal, otherMedal] = [say(...medals[winner.medal]), say(...medals[other.medal])];
  const reasons: Phrases<Identity["rule"]> = {
    alone:
      hand.length === 1
        ? ["手札は1枚なので、そのカード", "One card, so that card"]
        : ["同じカードが2枚なので、そのカード", "Two of a kind, so that card"],
    absolute: ["絶対アライさんは、どのカードにも勝つ", "The Absolute Raccoon beats any card"],
    "no-sign": ["市民【なし】は、もう1枚にゆずる", "The citizen with no sign gives way"],
    fennec: [
      "フェネックは市民に勝ち、じゃんけんは市民のものになる",
      "A fennec beats a citizen, and takes its sign",
    ],
    "fennec-yields": [
      "フェネックは、アライグマと牛にゆずる",
      "A fennec gives way to a raccoon or a cow",
    ],
    beats: [`${sign}は${otherSign}に勝つ`, `${sign} beats ${otherSign}`],
    medal: [
      `あいこは、${medal}が${otherMedal}に勝つ`,
      `The same sign, so ${medal} beats ${otherMedal}`,
    ],
  };
  return say(...reasons[identity.rule]);
}

/** Raccoon over citizen is printed; the cow's place between them is ours. */
export const restsOnRuling = (table: Table, hand: readonly string[], { rule }: Identity) =>
  rule === "medal" && hand.some((card) => roleCard(table, card)?.role === "cow");

export const fates: Phrases<Verdict["fates"][number]> = {
  "caught-one": ["アライグマを捕まえた", "A raccoon was captured"],
  "caught-none": ["アライグマを捕まえられなかった", "No raccoon was captured"],
  "got-away": ["アライグマは逃げきった", "The raccoons got away"],
  "found-out": ["アライグマが捕まってしまった", "A raccoon was captured"],
  "peace-kept": ["平和村で、陣営の全員が投票を放棄した", "With no raccoon, all rightly abstained"],
  "peace-broken": ["平和村なのに、投票した人がいた", "With no raccoon, all had to abstain"],
  noticed: ["牛に票が入った", "The cow got a vote"],
  ignored: ["牛に票が入らなかった", "The cow got no vote"],
};
