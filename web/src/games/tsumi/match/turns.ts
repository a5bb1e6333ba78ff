import type { TsumiEvent, TsumiSession } from "../types";

/** Groups events by turn, with the latest turn first. */
export function turnsOf(events: TsumiEvent[]): TsumiEvent[][] {
  const turns: TsumiEvent[][] = [[]];
  for (const event of events) {
    if (event.kind === "turn") turns.unshift([]);
    turns[0]?.push(event);
  }
  return turns;
}

/** The events to recap: this turn's, after the previous turn's if the mover has yet to act. */
export function recapOf(session: TsumiSession): TsumiEvent[] {
  const actions = (turn: TsumiEvent[] = []) =>
    turn.filter(({ kind }) => kind !== "draw" && kind !== "turn");
  const [current, previous] = turnsOf(session.room.events);
  return isTurnUntouched(session) ? [...actions(previous), ...actions(current)] : actions(current);
}

/** Whether the mover has made no move yet. Draws and triggered abilities do not count. */
export function isTurnUntouched(session: TsumiSession): boolean {
  const [current = []] = turnsOf(session.room.events);
  return !current.some(({ kind }) =>
    ["deploy", "promote", "move", "attack", "special"].includes(kind),
  );
}
