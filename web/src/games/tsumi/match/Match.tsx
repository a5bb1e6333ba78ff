import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { focusFirst, isFocusLost } from "../../../ui/focus";
import type { MatchProps } from "../../gameUi";
import { viewOf } from "../lookup";
import type { Tsumi, TsumiSession } from "../types";
import { Board } from "./Board";
import { Panel } from "./Panel";
import { Side } from "./Side";
import { ACT_VERBS, canStart, type Selection } from "./selection";
import { useWarnings } from "./useWarnings";

const FORCED_PICK_MS = 200;

/** With two players on one device, the session of the one who must act. */
function actingSession(localSessions: TsumiSession[]): TsumiSession | undefined {
  const acting = localSessions.find((session) => viewOf(session).actor === session.room.seat);
  if (!acting) return localSessions[0];
  // Both players see this screen, so neither's face-down tiles are listed.
  const view = viewOf(acting);
  const isOpen = view.sides.every(({ deck }) => deck);
  const sides = view.sides.map((side) => (isOpen ? side : { ...side, deck: null, kings: null }));
  return { ...acting, room: { ...acting.room, view: { ...view, sides } } };
}

export function Match({ session: own, localSessions, footer }: MatchProps<Tsumi>) {
  const unwarned = actingSession(localSessions) ?? own;
  const { session, warning } = useWarnings(unwarned);
  const view = viewOf(session);
  const { legal, hints, events, events_from } = session.room;
  const eventCount = events_from + events.length;
  const near = localSessions.length > 0 ? view.mover : (view.seat ?? 0);
  const [selection, select] = useState<Selection | null>(null);

  // After a step, the yokai that is acting stays selected while it has something left to do.
  useLayoutEffect(() => {
    const square = view.acting;
    select(square && canStart(session, ACT_VERBS, square) ? { square, kept: true } : null);
  }, [eventCount]);

  // A pick with one answer is made for the player.
  useEffect(() => {
    const only = hints?.suggested.length
      ? hints.only_way && hints.suggested
      : legal.length === 1 && legal;
    if (view.agenda.length === 0 || !only) return;
    const answering = setTimeout(() => session.act(...only), FORCED_PICK_MS);
    return () => clearTimeout(answering);
  }, [session.receivedAt]);

  useLayoutEffect(() => {
    if (selection && "tile" in selection) focusFirst(".lit");
  }, [selection]);
  useLayoutEffect(() => {
    if (isFocusLost() && legal.length > 0)
      focusFirst(".suggested", ".lit", ".playable", ".square:has(.ready)", ".square");
  }, [legal.join()]);

  const selecting = { session, near, selection, select };
  return (
    <main
      class={classes("shogi", localSessions.length > 0 && near === 1 && "turned-round")}
      data-events={eventCount}
    >
      <Side {...selecting} side={1 - near} />
      <Board {...selecting} />
      <Side {...selecting} side={near} />
      <div class="desk" data-moment={`${view.turn} ${view.agenda.length > 0 && eventCount}`}>
        <Panel {...selecting} footer={footer} isShared={localSessions.length > 0} />
      </div>
      {warning}
    </main>
  );
}
