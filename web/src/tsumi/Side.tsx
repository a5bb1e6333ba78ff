import { read, say } from "../shell/language";
import { Button } from "../shell/parts";
import { seatName, type Table, tally } from "../shell/table";
import { type Choosing, canStart, ENTRANCES } from "./selection";
import { tileOf, viewOf } from "./words";

/** One player's counts and open hand. */
export function Side({ side, table, selection, select }: Choosing & { side: number }) {
  const view = viewOf(table);
  const piles = view.sides[side];
  if (!piles) return null;
  const selected = selection && "tile" in selection && selection.side === side && selection.tile;
  const isYours = side === view.seat;
  const moving = view.mover === side && !table.room.result;
  const tap = (tile: string) =>
    isYours && canStart(table, ["tuck"], tile)
      ? table.act(`tuck ${tile}`)
      : select(tile === selected ? null : { tile, side });
  return (
    <section class={`side ${moving ? "moving" : ""} ${isYours ? "yours" : ""}`}>
      <p class="row spread">
        <strong class="player">
          {moving && "▶ "}
          {seatName(table, side)}
        </strong>
        <span>
          {say("山", "Deck")} {piles.deck_size} · {say("気絶", "Fainted")} {piles.fainted.length}/6
        </span>
      </p>
      <div class="tiles">
        {tally(piles.hand).map(([tile, copies]) => (
          <Button
            key={tile}
            kind={`tile ${isYours && canStart(table, ENTRANCES, tile) ? "playable" : ""}`}
            pressed={tile === selected}
            onClick={() => tap(tile)}
          >
            <TileFace table={table} id={tile} copies={copies} />
          </Button>
        ))}
        {piles.hand.length === 0 && <span class="small">{say("手元なし", "Empty hand")}</span>}
      </div>
    </section>
  );
}

export function TileFace({ table, id, copies = 1 }: { table: Table; id: string; copies?: number }) {
  const tile = tileOf(table, id);
  if (!tile) return null;
  return (
    <>
      <strong data-tile={id}>{read(tile.name)}</strong>
      <span>
        {tile.kind === "king" ? say("王将駒", "king") : `Lv${tile.level}`}
        {copies > 1 && <b> ×{copies}</b>}
      </span>
    </>
  );
}
