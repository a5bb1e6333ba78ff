import { Art } from "../shell/Art";
import type { TileCard } from "../wire";

const pictures = import.meta.glob<string>("./art/*.svg", { eager: true, import: "default" });

export function Picture({ tile }: { tile: TileCard | undefined }) {
  const ours = pictures[`./art/${tile?.picture}.svg`] ?? pictures["./art/unknown.svg"];
  return <Art kind="portrait" picture={tile?.picture} ours={ours} />;
}
