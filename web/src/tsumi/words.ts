import { type Phrases, read, say } from "../shell/language";
import type { Table } from "../shell/table";
import type { Change, TileCard, TsumiEvent, TsumiGuide, TsumiView } from "../wire";

export const guideOf = (table: Table) => table.guide as TsumiGuide;
export const viewOf = (table: Table) => table.room.view as TsumiView;

export const tileOf = (table: Table, id: string | null) =>
  guideOf(table).tiles.find((tile) => tile.id === id);

export function tileName(table: Table, id: string | null): string {
  const tile = tileOf(table, id);
  return tile ? read(tile.name) : "";
}

export const tribes: Phrases<NonNullable<TileCard["tribe"]>> = {
  brave: ["イサマシ族", "brave"],
  tough: ["ゴーケツ族", "tough"],
  mysterious: ["フシギ族", "mysterious"],
  charming: ["プリチー族", "charming"],
  heartful: ["ポカポカ族", "heartful"],
  eerie: ["ブキミー族", "eerie"],
  shady: ["ウスラカゲ族", "shady"],
  slippery: ["ニョロロン族", "slippery"],
};

const gaits: Phrases<NonNullable<TileCard["move"]>> = {
  walk: ["歩", "walk "],
  diagonal: ["斜", "diag "],
  jump: ["跳", "jump "],
};

export const movement = (tile: TileCard) =>
  tile.move ? say(...gaits[tile.move]) + tile.steps : "";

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

export function changeText({ stat, amount }: Change): string {
  const isSwitch = /^(no|reroll)-/.test(stat);
  return say(...stats[stat]) + (isSwitch ? "" : `${amount > 0 ? "+" : "−"}${Math.abs(amount)}`);
}
