import type { TsumiEvent, TsumiSession } from "../types";

/** The latest turn first. */
export function turnsOf(events: TsumiEvent[]): TsumiEvent[][] {
  const turns: TsumiEvent[][] = [[]];
  for (const event of events) {
    if (event.kind === "turn") turns.unshift([]);
    turns[0]?.push(event);
  }
  return turns;
}

/** This turn so far or, while nothing has been done in it, the opponent's whole turn before. */
export function recapOf(session: TsumiSession): TsumiEvent[] {
  const deeds = (turn: TsumiEvent[] = []) =>
    turn.filter(({ kind }) => kind !== "draw" && kind !== "turn");
  const [current, previous] = turnsOf(session.room.events);
  return isTurnUntouched(session) ? [...deeds(previous), ...deeds(current)] : deeds(current);
}

/** Whether the mover has yet to do anything of their own accord. */
export function isTurnUntouched(session: TsumiSession): boolean {
  const [current = []] = turnsOf(session.room.events);
  return !current.some(({ kind }) =>
    ["deploy", "promote", "move", "attack", "special"].includes(kind),
  );
}
