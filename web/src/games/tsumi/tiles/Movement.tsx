import diagonal from "../scenery/gait-diagonal.svg";
import jump from "../scenery/gait-jump.svg";
import walk from "../scenery/gait-walk.svg";
import { movement } from "../text/tiles";
import type { TileCard } from "../types";

const ARROWS = { walk, diagonal, jump };

/** As on the printed tiles: four straight arrows to walk, eight for diagonals, four arcs to jump. */
export function Arrows({ tile }: { tile: TileCard }) {
  return tile.move && <img class="arrows" src={ARROWS[tile.move]} alt="" draggable={false} />;
}

export function Movement({ tile }: { tile: TileCard }) {
  return (
    <span class="moves" role="img" aria-label={movement(tile)}>
      <Arrows tile={tile} />
      <b>{tile.steps}</b>
    </span>
  );
}
