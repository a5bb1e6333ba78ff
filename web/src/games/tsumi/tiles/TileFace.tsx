import { tileOf } from "../lookup";
import { tileName } from "../text/tiles";
import type { TsumiGuide } from "../types";
import { Picture } from "./Picture";

export function TileFace({
  guide,
  id,
  copies = 1,
}: {
  guide: TsumiGuide;
  id: string;
  copies?: number;
}) {
  const level = tileOf(guide, id)?.level;
  return (
    <span class="ema" data-tile={id}>
      <Picture tile={tileOf(guide, id)} />
      <span class="unseen-text">{tileName(guide, id)}</span>
      {level && <b class="level">Lv{level}</b>}
      {copies > 1 && <b class="copies">×{copies}</b>}
    </span>
  );
}
