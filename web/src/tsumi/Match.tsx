import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Table } from "../shell/table";
import { Board } from "./Board";
import { Panel } from "./Panel";
import { Side } from "./Side";
import { ACTS, canStart, type Selection } from "./selection";
import { viewOf } from "./words";

const FORCED_PICK_MS = 200;

export function Match({ table, outcome }: { table: Table; outcome: ComponentChild }) {
  const view = viewOf(table);
  const { legal, events, events_from } = table.room;
  const eventCount = events_from + events.length;
  const near = view.seat ?? 0;
  const [selection, select] = useState<Selection | null>(null);

  // After a step, the yokai that is acting stays selected while it has something left to do.
  useLayoutEffect(() => {
    const square = view.acting;
    select(square && canStart(table, ACTS, square) ? { square, kept: true } : null);
  }, [eventCount]);

  // A pick with one answer is made for the player.
  useEffect(() => {
    const [only, other] = legal;
    if (view.agenda.length === 0 || only === undefined || other !== undefined) return;
    const answering = setTimeout(() => table.act(only), FORCED_PICK_MS);
    return () => clearTimeout(answering);
  }, [table.arrived]);

  const choosing = { table, selection, select };
  return (
    <main class="shogi" data-events={eventCount}>
      <Side {...choosing} side={1 - near} />
      <Board {...choosing} near={near} />
      <Side {...choosing} side={near} />
      <div class="desk">
        <Panel {...choosing} outcome={outcome} />
      </div>
    </main>
  );
}
