import type { ComponentChild } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { classes } from "../../../ui/classes";
import { focusFirst, isFocusLost } from "../../../ui/focus";
import { speak } from "../../../ui/readAloud";
import type { MatchProps } from "../../gameUi";
import type { DrawnPlan } from "../coach/PlanArrows";
import { useCoaching } from "../coach/useCoaching";
import { eventCountOf, viewOf } from "../lookup";
import type { Tsumi, TsumiSession } from "../types";
import { Board } from "./Board";
import { DetailsDialog } from "./Details";
import { Panel } from "./Panel";
import { Side } from "./Side";
import { ACT_VERBS, canStart, type Selection, selectionAt } from "./selection";
import { useLongPress } from "./useLongPress";
import { useThrow } from "./useThrow";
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

interface Props extends MatchProps<Tsumi> {
  drawn?: DrawnPlan[];
  /** Shown under the board in place of the recent events. */
  note?: ComponentChild;
}

export function Match({ session: own, localSessions, footer, drawn, note }: Props) {
  const isShared = localSessions.length > 0;
  const { session: unwarned, thrown } = useThrow(actingSession(localSessions) ?? own, isShared);
  const { session, warning } = useWarnings(unwarned);
  const view = viewOf(session);
  const { legal, hints, result } = session.room;
  const eventCount = eventCountOf(session);
  const near = isShared ? view.mover : (view.seat ?? session.nearSeat ?? 0);
  const [selection, select] = useState<Selection | null>(null);
  const [reading, read] = useState<Selection | null>(null);
  const coaching = useCoaching(session, () => select(null));
  const longPress = useLongPress((element) => {
    const held = selectionAt(element);
    if (held) read(held);
    return !!held;
  });
  // Once a step has been made, a square may hold something else.
  useLayoutEffect(() => read((open) => (open && "tile" in open ? open : null)), [eventCount]);

  // After a step, the yokai that is acting stays selected while it has something left to do.
  useLayoutEffect(() => {
    const square = view.acting;
    select(square && canStart(session, ACT_VERBS, square) ? { square, kept: true } : null);
  }, [eventCount]);

  const isOwnTurn = session.mode === "play" && !result && view.mover === view.seat;
  useEffect(() => {
    const name = seatName(session, view.mover);
    if (isOwnTurn) speak(t(`${name}の番です`, `${name}, it is your turn`));
  }, [view.turn]);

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

  // A pick's prompt fills the panel, so a tile that is tapped meanwhile is read in a dialog.
  const isPicking = view.agenda.length > 0 && legal.length > 0;
  const selecting = isPicking
    ? { session, near, selection: null, select: read }
    : { session, near, selection, select };
  const isWon = result?.winners.some(
    (side) => isShared || view.seat === null || side === view.seat,
  );
  return (
    <main
      class={classes("shogi", isShared && near === 1 && "turned-round")}
      data-events={eventCount}
      {...longPress}
    >
      <Side {...selecting} side={1 - near} />
      <Board {...selecting} isWon={isWon} drawn={drawn ?? coaching.drawn} />
      <Side {...selecting} side={near} />
      <div class="desk" data-moment={`${view.turn} ${view.agenda.length > 0 && eventCount}`}>
        <Panel
          {...selecting}
          footer={thrown ? null : footer}
          thrown={thrown}
          isShared={isShared}
          note={note ?? coaching.note}
          coachButtons={coaching.buttons}
        />
      </div>
      {reading && (
        <DetailsDialog session={session} selections={[reading]} onClose={() => read(null)} />
      )}
      {warning}
    </main>
  );
}
