import { fill, localize, type Phrases } from "../../../i18n/language";
import { tileOf } from "../lookup";
import type { Change, TileCard, TsumiGuide } from "../types";
import { gaits, stats, terms } from "./words";

export function tileName(guide: TsumiGuide, id: string | null): string {
  const tile = tileOf(guide, id);
  return tile ? localize(tile.name) : "";
}

export const movement = (tile: TileCard) =>
  tile.move ? fill(terms.movement, { gait: localize(gaits[tile.move]), steps: tile.steps }) : "";

export const gaitRules: Phrases<NonNullable<TileCard["move"]>> = {
  walk: { ja: "たて・よこに歩く", en: "walks up, down or across" },
  diagonal: { ja: "ななめにも進める", en: "also goes diagonally" },
  jump: { ja: "たて・よこに、駒をとびこえる", en: "jumps over tiles, up, down or across" },
};

const shortStats: Phrases<Change["stat"]> = {
  attack: { ja: "攻撃", en: "atk" },
  defence: { ja: "守備", en: "def" },
  steps: { ja: "移動", en: "steps" },
  range: { ja: "射程", en: "range" },
  "damage-taken": { ja: "ダメージ", en: "dmg" },
  "no-move": { ja: "移動×", en: "stuck" },
  "no-attack": { ja: "攻撃×", en: "no atk" },
  "reroll-misses": { ja: "ふり直し", en: "reroll" },
  "reroll-hits": { ja: "ふり直し", en: "reroll" },
};

/** Whether a change to this stat has an amount. The others are simply on or off. */
export const hasAmount = (stat: Change["stat"]) => !/^(no|reroll)-/.test(stat);

const signed = (amount: number) => `${amount > 0 ? "+" : "−"}${Math.abs(amount)}`;

export function changeText({ stat, amount }: Change): string {
  const name = localize(stats[stat]);
  return hasAmount(stat)
    ? fill(terms["stat-change"], { stat: name, amount: signed(amount) })
    : name;
}

export const changeBadge = ({ stat, amount }: Change) =>
  localize(shortStats[stat]) + (hasAmount(stat) ? signed(amount) : "");
