import { Countdown, Ticking } from "../shell/Countdown";
import { say } from "../shell/language";
import { PlayerName } from "../shell/PlayerName";
import { Button, classes } from "../shell/parts";
import { type Table, tally } from "../shell/table";
import { Picture } from "./Picture";
import { type Choosing, canStart, ENTRANCES } from "./selection";
import { tileName, tileOf, viewOf } from "./words";

/** One player's counts, clock and open hand. */
export function Side({ side, table, near, selection, select }: Choosing & { side: number }) {
  const view = viewOf(table);
  const piles = view.sides[side];
  if (!piles) return null;
  const { clock, result } = table.room;
  const selected = selection && "tile" in selection && selection.side === side && selection.tile;
  const isYours = side === view.seat;
  const moving = view.mover === side && !result;
  const tuck = (tile: string) =>
    isYours && canStart(table, ["tuck"], tile) ? `tuck ${tile}` : undefined;
  const tap = (tile: string) =>
    tuck(tile) ? table.act(`tuck ${tile}`) : select(tile === selected ? null : { tile, side });
  const banked = clock?.seats[side];
  return (
    <section
      class={classes(
        "side fine-print",
        side === near ? "near" : "far",
        moving && "moving",
        isYours && "yours",
      )}
    >
      <p class="row">
        {moving && (
          <span role="img" aria-label={say("手番", "to move")}>
            ▶
          </span>
        )}
        <PlayerName table={table} seat={side} />
        <span class="counts">
          {say("山", "Deck")} <b>{piles.deck_size}</b> · {say("気絶", "Fainted")}{" "}
          <b>{piles.fainted.length}</b>/6
        </span>
        {banked !== undefined &&
          (clock?.key === `seat ${side}` ? (
            <Countdown table={table} />
          ) : (
            <Ticking left={banked} since={null} />
          ))}
      </p>
      <div key={side} class="tiles">
        {tally(piles.hand).map(([tile, copies]) => (
          <Button
            key={tile}
            kind={classes(
              "tile",
              isYours && canStart(table, [...ENTRANCES, "tuck"], tile) && "playable",
              table.room.hints?.suggested.includes(tuck(tile) ?? "") && "proposed",
            )}
            pressed={tile === selected}
            step={tuck(tile)}
            onClick={() => tap(tile)}
          >
            <TileFace table={table} id={tile} copies={copies} />
          </Button>
        ))}
        {piles.hand.length === 0 && (
          <span class="small">{say("手元の駒はありません", "No tiles in hand")}</span>
        )}
      </div>
    </section>
  );
}

export function TileFace({ table, id, copies = 1 }: { table: Table; id: string; copies?: number }) {
  const level = tileOf(table, id)?.level;
  return (
    <span class="ema" data-tile={id}>
      <Picture tile={tileOf(table, id)} />
      <span class="unseen-text">{tileName(table, id)}</span>
      {level && <b class="level">Lv{level}</b>}
      {copies > 1 && <b class="copies">×{copies}</b>}
    </span>
  );
}
