import { localize, type Phrases } from "../../../i18n/language";
import { roleCard } from "../lookup";
import type { Identity, KemonoGuide } from "../types";
import { medals, roles, signs } from "./words";

/** The server names the rule that decided a hand; this only puts it into words. */
export function whyThisRole(
  guide: KemonoGuide,
  hand: readonly string[],
  identity: Identity,
): string {
  const winner = roleCard(guide, identity.card);
  const other = roleCard(guide, hand.find((card) => card !== identity.card) ?? identity.card);
  if (!winner || !other) return "";
  const [sign, otherSign] = [localize(signs[identity.sign]), localize(signs[other.sign])];
  const [medal, otherMedal] = [localize(medals[winner.medal]), localize(medals[other.medal])];
  const role = localize(roles[identity.role]);
  const reasons: Phrases<Identity["rule"]> = {
    alone:
      hand.length === 1
        ? { ja: `手札が1枚なので、そのまま${role}`, en: "One card, so that card" }
        : { ja: `同じカードが2枚なので、そのまま${role}`, en: "Two of a kind, so that card" },
    absolute: {
      ja: "絶対アライさんは、どのカードにも勝つ",
      en: "The Absolute Raccoon beats any card",
    },
    "no-sign": { ja: "市民【なし】は、もう1枚にゆずる", en: "The citizen with no sign gives way" },
    fennec: {
      ja: "フェネックは市民に勝ち、じゃんけんは市民のものになる",
      en: "A fennec beats a citizen, and takes its sign",
    },
    "fennec-yields": {
      ja: "フェネックは、アライグマと牛にゆずる",
      en: "A fennec gives way to a raccoon or a cow",
    },
    beats: { ja: `${sign}は${otherSign}に勝つ`, en: `${sign} beats ${otherSign}` },
    medal: {
      ja: `あいこは、${medal}が${otherMedal}に勝つ`,
      en: `The same sign, so ${medal} beats ${otherMedal}`,
    },
  };
  return localize(reasons[identity.rule]);
}

export const goals: Phrases<Identity["role"]> = {
  citizen: {
    ja: "アライグマを捕まえれば勝ち。いないときは、陣営のだれも投票しなければ勝ち。",
    en: "Capture a raccoon to win. If there is none, your whole team must abstain.",
  },
  raccoon: {
    ja: "アライグマがだれも捕まらなければ勝ち。",
    en: "You win if no raccoon is captured.",
  },
  fennec: {
    ja: "アライグマがだれも捕まらなければ勝ち。アライグマがいなければ市民陣営です。",
    en: "You win if no raccoon is captured. If there is none, you are with the village.",
  },
  cow: {
    ja: "個人戦です。1票でも入れば勝ち。あなたの票は0票です。",
    en: "You play alone, and win if you get a vote. Your own ballot counts as 0.",
  },
};
