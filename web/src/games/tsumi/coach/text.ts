import { percent } from "../../../i18n/format";
import { localize, type Phrases, t } from "../../../i18n/language";
import type { Mistake, Reason, Threat } from "../types";

type Measure = Reason["measure"];

export const points = (chance: number) => Math.round(Math.abs(chance) * 100);

export function costText({ cost, turn_cost }: Mistake): string {
  const [own, whole] = [points(cost), points(turn_cost)];
  return `−${own}${whole > own ? t(`（ターン全体で −${whole}）`, ` (whole turn −${whole})`) : ""}`;
}

const gains: Phrases<Measure> = {
  wins: { ja: "このターンで勝ちをねらえる。", en: "It goes for the win this turn." },
  flips: { ja: "相手の王将駒をめくりにいける。", en: "It goes after their king tiles." },
  faints: { ja: "敵の妖怪をたおしにいける。", en: "It can knock out an enemy." },
  damage: { ja: "敵のHPをけずれる。", en: "It wears the enemy's HP down." },
  losses: { ja: "次のターンで負けるのを防ぐ。", en: "It guards against losing next turn." },
  "flips-taken": { ja: "王将をねらわれにくくなる。", en: "It shields your king." },
  "faints-taken": { ja: "味方がたおされにくくなる。", en: "It keeps a yokai from fainting." },
  "damage-taken": { ja: "反撃を受けにくくなる。", en: "It leaves them less to hit." },
  tiles: { ja: "盤の上の味方が強くなる。", en: "It builds up your side." },
  advance: { ja: "相手の王将に近づける。", en: "It closes in on their king." },
};

const faults: Phrases<Measure> = {
  wins: { ja: "このターンで勝つチャンスをのがした。", en: "This missed a chance to win at once." },
  flips: { ja: "王将駒をもっとめくれた。", en: "More king tiles could have been flipped." },
  faints: { ja: "敵をもっとたおせた。", en: "A knockout could have been likelier." },
  damage: { ja: "もっとダメージをあたえられた。", en: "More damage was there to be done." },
  losses: { ja: "次のターンで負けやすくなった。", en: "This risked losing next turn." },
  "flips-taken": { ja: "王将の守りがあいた。", en: "This left the king open." },
  "faints-taken": {
    ja: "味方がたおされやすくなった。",
    en: "This left a yokai to be knocked out.",
  },
  "damage-taken": { ja: "反撃を受けやすくなった。", en: "This walked into their attacks." },
  tiles: { ja: "盤の上の味方をもっと強くできた。", en: "The side could have been built up more." },
  advance: { ja: "もっと前に出られた。", en: "There was ground to be gained." },
};

const counted: Phrases<Measure> = {
  wins: { ja: "勝つ確率", en: "chance to win" },
  flips: { ja: "めくる枚数", en: "king tiles flipped" },
  faints: { ja: "たおす数", en: "knockouts" },
  damage: { ja: "ダメージ", en: "damage" },
  losses: { ja: "負ける確率", en: "chance to lose" },
  "flips-taken": { ja: "めくられる枚数", en: "king tiles lost" },
  "faints-taken": { ja: "たおされる数", en: "yokai lost" },
  "damage-taken": { ja: "受けるダメージ", en: "damage taken" },
  tiles: { ja: "ふえるHP", en: "HP gained" },
  advance: { ja: "進むマス", en: "squares gained" },
};

const isChance = (measure: Measure) => measure === "wins" || measure === "losses";
const amount = (measure: Measure, value: number) =>
  isChance(measure) ? percent(value) : String(+value.toFixed(1));
const nameOf = (measure: Measure) =>
  localize(counted[measure]) + (isChance(measure) ? "" : t("の平均", " on average"));
const figure = (measure: Measure, value: number) => `${nameOf(measure)} ${amount(measure, value)}`;

function compared({ measure, better, other }: Reason, isMistake = false): string {
  const [good, bad] = [amount(measure, better), amount(measure, other)];
  const marked = t(`✕は${bad}、○は${good}`, `${bad} for ✕, ${good} for ○`);
  const both = `${nameOf(measure)} ${isMistake ? marked : `${bad} → ${good}`}`;
  return t(`（${both}）`, ` (${both})`);
}

export const whyGood = (reason: Reason | null) =>
  reason
    ? localize(gains[reason.measure]) + compared(reason)
    : t("この先の勝率が、いちばん高くなる。", "It keeps the best chances for the turns to come.");

export const whyBad = (reason: Reason | null) =>
  reason
    ? localize(faults[reason.measure]) + compared(reason, true)
    : t("すぐには損しないが、あとで苦しくなる。", "It loses nothing at once, but tells later.");

/** The gravest thing that the opponent is after. */
export function threatText(threat: Threat | null): [headline: string, detail: string] {
  if (!threat)
    return [
      t("いまは安全そう", "No threat for now"),
      t("引く駒には注意。", "Mind what they draw."),
    ];
  const { wins, flips, faints, damage } = threat;
  const isAfter = (share: number) => share >= 0.1;
  if (isAfter(wins)) return [t("次で負けるかも！", "They may win next!"), figure("losses", wins)];
  if (isAfter(flips))
    return [t("王将がねらわれている", "Your king is in danger"), figure("flips-taken", flips)];
  if (isAfter(faints))
    return [t("味方がたおされそう", "A yokai is in danger"), figure("faints-taken", faints)];
  return [t("味方が攻撃されそう", "They can hit your yokai"), figure("damage-taken", damage)];
}
