import { listOf } from "../../../i18n/format";
import { localize, type Phrases, t } from "../../../i18n/language";
import type { Idea } from "./types";

export const GRADES = [1, 2, 3, 4, 5];

export const ideaNames: Phrases<Idea> = {
  order: { ja: "攻める順番", en: "order of attacks" },
  promotion: { ja: "成り", en: "promotion" },
  path: { ja: "道をあける", en: "clearing a path" },
  special: { ja: "必殺技とコスト", en: "a special and its cost" },
  deploy: { ja: "出陣", en: "deploying" },
  skill: { ja: "スキル", en: "a skill" },
  "king-effect": { ja: "王将の効果", en: "king effects" },
  faints: { ja: "気絶で勝つ", en: "winning by faints" },
};

export const ideasText = (ideas: Idea[]) => listOf(ideas.map((idea) => localize(ideaNames[idea])));

export const puzzleName = (index: number) => t(`第${index + 1}問`, `Puzzle ${index + 1}`);

/** The server gives a chance as an exact fraction, such as "35/36", "1" or "0". */
export function chanceOf(fraction: string): number {
  const [wins = 0, ways = 1] = fraction.split("/").map(Number);
  return wins / ways;
}

/** With only as many decimals as it takes to differ from `other`, and from certainty. */
export function chanceText(fraction: string, other = "1"): string {
  const rounded = (each: string, decimals: number) => (100 * chanceOf(each)).toFixed(decimals);
  const isClear = (decimals: number) =>
    [other, "1"].every(
      (each) => each === fraction || rounded(each, decimals) !== rounded(fraction, decimals),
    );
  return `${rounded(fraction, [0, 1, 2].find(isClear) ?? 3)}%`;
}
