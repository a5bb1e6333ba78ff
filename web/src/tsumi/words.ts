import { type Phrases, read, say } from "../shell/language";
import type { Table } from "../shell/table";
import type { Barred, Change, TileCard, TsumiEvent, TsumiGuide, TsumiView } from "../wire";

export const guideOf = (table: Table) => table.guide as TsumiGuide;
export const viewOf = (table: Table) => table.room.view as TsumiView;

export const tileOf = (table: Table, id: string | null) =>
  guideOf(table).tiles.find((tile) => tile.id === id);

export function tileName(table: Table, id: string | null): string {
  const tile = tileOf(table, id);
  return tile ? read(tile.name) : "";
}

export const tribes: Phrases<NonNullable<TileCard["tribe"]>> = {
  brave: ["イサマシ", "brave"],
  tough: ["ゴーケツ", "tough"],
  mysterious: ["フシギ", "mysterious"],
  charming: ["プリチー", "charming"],
  heartful: ["ポカポカ", "heartful"],
  eerie: ["ブキミー", "eerie"],
  shady: ["ウスラカゲ", "shady"],
  slippery: ["ニョロロン", "slippery"],
};

export const gaits: Phrases<NonNullable<TileCard["move"]>> = {
  walk: ["歩", "walk "],
  diagonal: ["斜", "diag "],
  jump: ["跳", "jump "],
};

export const movement = (tile: TileCard) =>
  tile.move ? say(...gaits[tile.move]) + tile.steps : "";

export const gaitRules: Phrases<NonNullable<TileCard["move"]>> = {
  walk: ["たて・よこに歩く", "walks up, down or across"],
  diagonal: ["ななめにも進める", "also goes diagonally"],
  jump: ["たて・よこに、駒をとびこえる", "jumps over tiles, up, down or across"],
};

const bars: Phrases<Barred["why"]> = {
  "not-yours": ["あなたの駒ではありません", "It is not yours"],
  acted: [
    "妖怪が行動したので、このターンはもう出陣できません",
    "A yokai has acted, so deploying is over for this turn",
  ],
  king: ["王将駒は、妖怪の下に積むことしかできません", "A king tile can only go beneath a yokai"],
  "same-name": ["同じ名前の妖怪がもう盤にいます", "You already have one of that name on the board"],
  "few-tiles": [
    "出陣には、レベルと同じ枚数の駒が手元に必要です",
    "To deploy it, your hand needs as many tiles as its level",
  ],
  "no-square": ["出陣マスがあいていません", "No deployment square is free"],
  done: [
    "ほかの妖怪が行動したので、この妖怪の番は終わりました",
    "It is done, since another yokai has acted after it",
  ],
  moved: ["このターンはもう移動しました", "It has moved this turn"],
  "no-move": ["能力のせいで移動できません", "An ability stops it moving"],
  blocked: ["進めるマスがありません", "It has nowhere to go"],
  "has-none": ["その能力はありません", "It has no such ability"],
  used: ["このターンはもう使いました", "It has been used this turn"],
  attacked: ["このターンはもう攻撃しました", "It has attacked this turn"],
  "no-attack": ["能力のせいで攻撃できません", "An ability stops it attacking"],
  "no-target": ["攻撃がとどく敵がいません", "No enemy is in its range"],
  "cannot-pay": ["コストにする下の駒が足りません", "It has too few tiles beneath to pay"],
  "no-effect": ["いま使っても何も起きません", "It would do nothing now"],
};

/** Why no step begins with these two words, if the server has said. */
export function whyNot(table: Table, opening: string): string | undefined {
  const barred = table.room.hints?.barred.find((each) => each.opening === opening);
  return barred && say(...bars[barred.why]);
}

export const oddsOf = (table: Table, step?: string) =>
  table.room.hints?.odds.find((odds) => odds.step === step);

export const faces: Phrases<NonNullable<TsumiEvent["face"]>> = {
  critical: ["クリティカル", "critical"],
  "+2": ["+2", "+2"],
  "+1": ["+1", "+1"],
  "0": ["±0", "±0"],
  "-1": ["−1", "−1"],
  slack: ["さぼる", "slack"],
};

const stats: Phrases<Change["stat"]> = {
  attack: ["攻撃力", "attack "],
  defence: ["守備力", "defence "],
  steps: ["移動力", "steps "],
  range: ["射程", "range "],
  "damage-taken": ["受けるダメージ", "damage taken "],
  "no-move": ["移動できない", "cannot move"],
  "no-attack": ["攻撃できない", "cannot attack"],
  "reroll-misses": ["はずれをふり直す", "rerolls misses"],
  "reroll-hits": ["当たりをふり直させる", "has hits on it rerolled"],
};

/** An attack's roll as its sum, such as "2 + 1 = 3 ≥ 3". */
export function sumOf({ face, attack, defence }: TsumiEvent): string {
  if (!face) return "";
  const bonus = Number(face);
  if (attack === null || defence === null || Number.isNaN(bonus)) return say(...faces[face]);
  const total = attack + bonus;
  return `${attack} ${bonus < 0 ? "−" : "+"} ${Math.abs(bonus)} = ${total} ${total < defence ? "<" : "≥"} ${defence}`;
}

export function changeText({ stat, amount }: Change, words = stats): string {
  const isSwitch = /^(no|reroll)-/.test(stat);
  return say(...words[stat]) + (isSwitch ? "" : `${amount > 0 ? "+" : "−"}${Math.abs(amount)}`);
}

const shortStats: Phrases<Change["stat"]> = {
  attack: ["攻撃", "atk"],
  defence: ["守備", "def"],
  steps: ["移動", "steps"],
  range: ["射程", "range"],
  "damage-taken": ["ダメージ", "dmg"],
  "no-move": ["移動×", "stuck"],
  "no-attack": ["攻撃×", "no atk"],
  "reroll-misses": ["ふり直し", "reroll"],
  "reroll-hits": ["ふり直し", "reroll"],
};

export const changeBadge = (change: Change) => changeText(change, shortStats);
