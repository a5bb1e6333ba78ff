import { localize } from "../../../i18n/language";
import { CardArt } from "../../../ui/CardArt";
import type { TileCard } from "../types";

const pictures = import.meta.glob<string>("../art/*.svg", { eager: true, import: "default" });

export const artOf = (name: string | null) => pictures[`../art/${name}.svg`];

export function Picture({ tile }: { tile: TileCard | undefined }) {
  const ours = tile ? (artOf(tile.picture) ?? placeholderArt(tile)) : artOf("unknown");
  return <CardArt kind="tile-art" picture={tile?.picture} ours={ours} />;
}

/** A hand shows only pictures, so a tile without one gets the first letters of its name. */
function placeholderArt({ name, kind }: TileCard): string {
  const letters = [...localize(name)];
  const isWide = letters.slice(0, 3).some((letter) => letter > "\u2e7f");
  const shown = letters.slice(0, isWide ? 2 : 3).map((letter) => `&#${letter.codePointAt(0)};`);
  const hue = [...name.ja].reduce(
    (sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 360,
    0,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">
    <rect x="3" y="3" width="58" height="58" rx="${kind === "king" ? 29 : 12}" fill="hsl(${hue} 45% 32%)"/>
    <text x="32" y="40" font-family="sans-serif" font-size="25" font-weight="700" fill="#fff" text-anchor="middle">${shown.join("")}</text></svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
