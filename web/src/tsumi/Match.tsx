import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { leadFocusTo } from "../shell/device";
import { classes } from "../shell/parts";
import type { MatchProps, Table } from "../shell/table";
import { Board } from "./Board";
import { Panel } from "./Panel";
import { Side } from "./Side";
import { ACTS, canStart, type Selection } from "./selection";
import { useWarnings } from "./Warnings";
import { viewOf } from "./words";

const FORCED_PICK_MS = 200;

/** Of two players on one device, the one whose step it is. */
function inTurn(shared: Table[]): Table | undefined {
  const acting = shared.find((table) => viewOf(table).actor === table.room.seat);
  if (!acting) return shared[0];
  // Both look at the one screen, so neither's face-down tiles are listed.
  const view = viewOf(acting);
  const isOpen = view.sides.every(({ deck }) => deck);
  const sides = view.sides.map((side) => (isOpen ? side : { ...side, deck: null, kings: null }));
  return { ...acting, room: { ...acting.room, view: { ...view, sides } } };
}

export function Match({ table: own, shared, footer }: MatchProps) {
  const unwarned = inTurn(shared) ?? own;
  const { table, warning } = useWarnings(unwarned);
  const view = viewOf(table);
  const { legal, hints, events, events_from } = table.room;
  const eventCount = events_from + events.length;
  const near = shared.length > 0 ? view.mover : (view.seat ?? 0);
  const [selection, select] = useState<Selection | null>(null);

  // After a step, the yokai that is acting stays selected while it has something left to do.
  useLayoutEffect(() => {
    const square = view.acting;
    select(square && canStart(table, ACTS, square) ? { square, kept: true } : null);
  }, [eventCount]);

  // A pick with one answer is made for the player.
  useEffect(() => {
    const only = hints?.suggested.length
      ? hints.only_way && hints.suggested
      : legal.length === 1 && legal;
    if (view.agenda.length === 0 || !only) return;
    const answering = setTimeout(() => table.act(...only), FORCED_PICK_MS);
    return () => clearTimeout(answering);
  }, [table.arrived]);

  useLayoutEffect(() => {
    if (selection && "tile" in selection) leadFocusTo(".lit");
  }, [selection]);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body;
    if (isLost && legal.length > 0)
      leadFocusTo(".suggested", ".lit", ".playable", ".square:has(.ready)", ".square");
  }, [legal.join()]);

  const choosing = { table, near, selection, select };
  return (
    <main
      class={classes("shogi", shared.length > 0 && near === 1 && "turned-round")}
      data-events={eventCount}
    >
      <Side {...choosing} side={1 - near} />
      <Board {...choosing} />
      <Side {...choosing} side={near} />
      <div class="desk">
        <Panel {...choosing} footer={footer} isShared={shared.length > 0} />
      </div>
      {warning}
    </main>
  );
}
