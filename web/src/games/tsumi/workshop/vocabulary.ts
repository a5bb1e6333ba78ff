import type { Phrases } from "../../../i18n/language";
import type { Ability, Effect, Whom } from "../types";

// The editor's menu labels. They are typed by the schema, so tsc finds any that is missing.

export const times: Phrases<Exclude<Ability["when"], "special" | "flip">> = {
  always: { ja: "いつも", en: "always" },
  deploy: { ja: "出陣したとき", en: "on deploy" },
  promotion: { ja: "成ったとき", en: "on promotion" },
  "turn-start": { ja: "ターンのはじめ", en: "at turn start" },
  "turn-end": { ja: "ターンのおわり", en: "at turn end" },
  attack: { ja: "攻撃するとき", en: "on attacking" },
  hit: { ja: "当たったとき", en: "on a hit" },
  miss: { ja: "はずれたとき", en: "on a miss" },
  attacked: { ja: "攻撃されるとき", en: "when attacked" },
  damaged: { ja: "ダメージを受けたとき", en: "when damaged" },
  faint: { ja: "気絶したとき", en: "on fainting" },
  knockout: { ja: "敵を気絶させたとき", en: "on making an enemy faint" },
  "at-will": { ja: "ターンに1回", en: "once a turn, at will" },
};

export const verbs: Phrases<Effect["verb"]> = {
  damage: { ja: "ダメージを与える", en: "deal damage" },
  attack: { ja: "攻撃する", en: "attack" },
  heal: { ja: "回復する", en: "heal" },
  change: { ja: "強化・弱体・禁止", en: "boost, weaken or stop" },
  push: { ja: "押す", en: "push" },
  pull: { ja: "引き寄せる", en: "pull" },
  swap: { ja: "位置を入れかえる", en: "swap places" },
  place: { ja: "別のマスに置く", en: "place on a square" },
  return: { ja: "手元に戻す", en: "return to hand" },
  again: { ja: "もう一度行動", en: "let act again" },
  revive: { ja: "気絶から戻す", en: "revive" },
  draw: { ja: "駒を引く", en: "draw" },
  restore: { ja: "王将駒を戻す", en: "restore a king tile" },
  roll: { ja: "サイコロをふる", en: "roll the die" },
};

export const known: Phrases<Exclude<Whom["who"], "one" | "all">> = {
  self: { ja: "この妖怪", en: "this yokai" },
  attacker: { ja: "攻撃してきた妖怪", en: "the attacker" },
  target: { ja: "攻撃の相手", en: "the target" },
  them: { ja: "前の効果の対象", en: "them (the last affected)" },
};

type Group = `${"one" | "all"} ${Exclude<Whom["among"], "king">}` | "all king";

export const groups: Phrases<Group> = {
  "one enemies": { ja: "敵1体", en: "one enemy" },
  "all enemies": { ja: "敵すべて", en: "all enemies" },
  "one allies": { ja: "味方1体", en: "one ally" },
  "all allies": { ja: "味方すべて", en: "all allies" },
  "one yokai": { ja: "妖怪1体", en: "one yokai" },
  "all yokai": { ja: "妖怪すべて", en: "all yokai" },
  "all king": { ja: "相手の王将", en: "the enemy king" },
};

export const lines: Phrases<NonNullable<Whom["line"]>> = {
  row: { ja: "同じ横列", en: "this row" },
  column: { ja: "同じ縦列", en: "this column" },
};

export const landings: Phrases<NonNullable<Effect["landing"]>> = {
  anywhere: { ja: "好きな空きマス", en: "any empty square" },
  near: { ja: "近くの空きマス", en: "an empty square nearby" },
  home: { ja: "持ち主の出陣マス", en: "its deployment square" },
};

export const statLabels: Phrases<NonNullable<Effect["stat"]>> = {
  attack: { ja: "攻撃力", en: "attack" },
  defence: { ja: "守備力", en: "defence" },
  steps: { ja: "移動力", en: "steps" },
  range: { ja: "射程", en: "range" },
  "damage-taken": { ja: "受けるダメージ", en: "damage taken" },
  "no-move": { ja: "移動できない", en: "cannot move" },
  "no-attack": { ja: "攻撃できない", en: "cannot attack" },
  "reroll-misses": { ja: "はずれをふり直す", en: "rerolls its misses" },
  "reroll-hits": { ja: "当たりをふり直させる", en: "hits on it are rerolled" },
};

export const untils: Phrases<NonNullable<Effect["until"]>> = {
  "this-turn": { ja: "このターン", en: "this turn" },
  "your-next-turn": { ja: "次の自分のターンまで", en: "to your next turn's end" },
  "their-next-turn": { ja: "次の相手のターンまで", en: "to their next turn's end" },
  "for-good": { ja: "場にいるあいだ", en: "for good" },
};

export const oneEnemy: Whom = {
  who: "one",
  among: "enemies",
  other: false,
  or_king: false,
  within: null,
  line: null,
  tribe: null,
  name: null,
  lowest_level: null,
  highest_level: null,
  damaged: false,
};

const UNTARGETED: Effect["verb"][] = ["revive", "draw", "restore", "roll"];

/** The effect that the editor starts from when a verb is chosen. */
export function defaultEffect(
  verb: Effect["verb"],
  when: Ability["when"],
  whom?: Whom | null,
): Effect {
  const usual: Whom = when === "always" ? { ...oneEnemy, who: "self" } : oneEnemy;
  return {
    verb,
    whom: UNTARGETED.includes(verb) ? null : (whom ?? usual),
    amount: verb === "attack" ? 0 : 1,
    bonus: 0,
    range: 1,
    partner: verb === "swap" ? "self" : null,
    landing: verb === "place" ? "anywhere" : null,
    stat: verb === "change" ? "attack" : null,
    until: verb === "change" && when !== "always" ? "this-turn" : null,
    faces: verb === "roll" ? ["critical"] : [],
    // biome-ignore lint/suspicious/noThenProperty: the server names this field
    then: verb === "roll" ? [defaultEffect("damage", when)] : [],
    otherwise: [],
  };
}
