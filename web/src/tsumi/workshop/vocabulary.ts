import type { Phrases } from "../../shell/language";
import type { Ability, Effect, Whom } from "../../wire";

// Each table is typed by the server's own vocabulary, so a word cannot be left out of its menu.

export const times: Phrases<Exclude<Ability["when"], "special" | "flip">> = {
  always: ["いつも", "always"],
  deploy: ["出陣したとき", "on deploy"],
  promotion: ["成ったとき", "on promotion"],
  "turn-start": ["ターンのはじめ", "at turn start"],
  "turn-end": ["ターンのおわり", "at turn end"],
  attack: ["攻撃するとき", "on attacking"],
  hit: ["当たったとき", "on a hit"],
  miss: ["はずれたとき", "on a miss"],
  attacked: ["攻撃されるとき", "when attacked"],
  damaged: ["ダメージを受けたとき", "when damaged"],
  faint: ["気絶したとき", "on fainting"],
  knockout: ["敵を気絶させたとき", "on making an enemy faint"],
  "at-will": ["ターンに1回", "once a turn, at will"],
};

export const verbs: Phrases<Effect["verb"]> = {
  damage: ["ダメージを与える", "deal damage"],
  attack: ["攻撃する", "attack"],
  heal: ["回復する", "heal"],
  change: ["強化・弱体・禁止", "boost, weaken or stop"],
  push: ["押す", "push"],
  pull: ["引き寄せる", "pull"],
  swap: ["位置を入れかえる", "swap places"],
  place: ["別のマスに置く", "place on a square"],
  return: ["手元に戻す", "return to hand"],
  again: ["もう一度行動", "let act again"],
  revive: ["気絶から戻す", "revive"],
  draw: ["駒を引く", "draw"],
  restore: ["王将駒を戻す", "restore a king tile"],
  roll: ["サイコロをふる", "roll the die"],
};

export const known: Phrases<Exclude<Whom["who"], "one" | "all">> = {
  self: ["この妖怪", "this yokai"],
  attacker: ["攻撃してきた妖怪", "the attacker"],
  target: ["攻撃の相手", "the target"],
  them: ["前の効果の対象", "them (the last affected)"],
};

type Group = `${"one" | "all"} ${Exclude<Whom["among"], "king">}` | "all king";

export const groups: Phrases<Group> = {
  "one enemies": ["敵1体", "one enemy"],
  "all enemies": ["敵すべて", "all enemies"],
  "one allies": ["味方1体", "one ally"],
  "all allies": ["味方すべて", "all allies"],
  "one yokai": ["妖怪1体", "one yokai"],
  "all yokai": ["妖怪すべて", "all yokai"],
  "all king": ["相手の王将", "the enemy king"],
};

export const lines: Phrases<NonNullable<Whom["line"]>> = {
  row: ["同じ横列", "this row"],
  column: ["同じ縦列", "this column"],
};

export const landings: Phrases<NonNullable<Effect["landing"]>> = {
  anywhere: ["好きな空きマス", "any empty square"],
  near: ["近くの空きマス", "an empty square nearby"],
  home: ["持ち主の出陣マス", "its deployment square"],
};

export const stats: Phrases<NonNullable<Effect["stat"]>> = {
  attack: ["攻撃力", "attack"],
  defence: ["守備力", "defence"],
  steps: ["移動力", "steps"],
  range: ["射程", "range"],
  "damage-taken": ["受けるダメージ", "damage taken"],
  "no-move": ["移動できない", "cannot move"],
  "no-attack": ["攻撃できない", "cannot attack"],
  "reroll-misses": ["はずれをふり直す", "rerolls its misses"],
  "reroll-hits": ["当たりをふり直させる", "hits on it are rerolled"],
};

export const untils: Phrases<NonNullable<Effect["until"]>> = {
  "this-turn": ["このターン", "this turn"],
  "your-next-turn": ["次の自分のターンまで", "to your next turn's end"],
  "their-next-turn": ["次の相手のターンまで", "to their next turn's end"],
  "for-good": ["場にいるあいだ", "for good"],
};

export const anyone: Whom = {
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

const NOBODY: Effect["verb"][] = ["revive", "draw", "restore", "roll"];

/** What a menu shows when its verb has just been chosen. */
export function freshEffect(
  verb: Effect["verb"],
  when: Ability["when"],
  whom?: Whom | null,
): Effect {
  const usual: Whom = when === "always" ? { ...anyone, who: "self" } : anyone;
  return {
    verb,
    whom: NOBODY.includes(verb) ? null : (whom ?? usual),
    amount: verb === "attack" ? 0 : 1,
    bonus: 0,
    range: 1,
    partner: verb === "swap" ? "self" : null,
    landing: verb === "place" ? "anywhere" : null,
    stat: verb === "change" ? "attack" : null,
    until: verb === "change" && when !== "always" ? "this-turn" : null,
    faces: verb === "roll" ? ["critical"] : [],
    // biome-ignore lint/suspicious/noThenProperty: the record's own name for it
    then: verb === "roll" ? [freshEffect("damage", when)] : [],
    otherwise: [],
  };
}
