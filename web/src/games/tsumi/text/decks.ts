import { hasTerm, localize, type Phrases, t } from "../../../i18n/language";
import { tileOf } from "../lookup";
import type { TileCard, TsumiGuide } from "../types";

/** What a deck's box shows. */
export interface Cover {
  /** Up to three of its yokai, the star first. */
  yokai: TileCard[];
  plan: string;
}

const plans = {
  "king-rush": { ja: "すばやく抜けて、王将をねらう", en: "Slip past them and rush the king" },
  "heavy-brawl": { ja: "高く積んで、力ずくで6体たおす", en: "Stack high and knock out six" },
  foxfire: { ja: "九尾に成って、遠くから焼きはらう", en: "Grow nine tails and burn from afar" },
  "snow-and-silk": { ja: "足を止めて、弱った敵をしとめる", en: "Pin them down, pick them off" },
  "forest-friends": { ja: "よりそって回復し、ねばり勝つ", en: "Stay close, heal and outlast them" },
  giants: { ja: "小物を積んで、大妖怪で押しつぶす", en: "Raise giants and crush them" },
} satisfies Phrases<string>;

const stars: Record<keyof typeof plans, string[]> = {
  "king-rush": ["daitengu", "kamaitachi", "nekomata"],
  "heavy-brawl": ["shuten-doji", "aka-oni", "kappa"],
  foxfire: ["kyubi", "yoko", "kitsunebi"],
  "snow-and-silk": ["yuki-onna", "jorogumo", "yukinko"],
  "forest-friends": ["bunbuku", "kodama", "mamedanuki"],
  giants: ["orochi", "gashadokuro", "daidarabotchi"],
};

/** Our ready decks have plans of their own. Any other deck is described by what it holds. */
export function coverOf(guide: TsumiGuide, tiles: string[], id = ""): Cover {
  const cards = (ids: string[]) => ids.flatMap((each) => tileOf(guide, each) ?? []);
  const yokai = cards(tiles).filter(({ kind }) => kind === "yokai");
  const isStandIn = yokai.every(({ label }) => label === "stand-in");
  if (hasTerm(plans, id) && isStandIn && stars[id].every((star) => tiles.includes(star)))
    return { yokai: cards(stars[id]), plan: localize(plans[id]) };
  const strongest = [...new Set(yokai)].sort((a, b) => (b.level ?? 0) - (a.level ?? 0));
  return { yokai: strongest.slice(0, 3), plan: planFor(yokai, strongest[0]) };
}

function planFor(yokai: TileCard[], star: TileCard | undefined): string {
  if (!star) return t("妖怪がまだいません", "No yokai yet");
  const name = localize(star.name);
  const level = yokai.reduce((sum, each) => sum + (each.level ?? 0), 0) / yokai.length;
  return level < 2.5
    ? t(`数で攻めて、${name}で決める`, `Swarm them, led by ${name}`)
    : t(`じっくり積んで、${name}で決める`, `Stack up, then strike with ${name}`);
}
