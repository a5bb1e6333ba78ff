import type { TsumiEvent, TsumiSession } from "../types";

const isMove = ({ kind }: TsumiEvent) =>
  ["deploy", "promote", "move", "attack", "special"].includes(kind);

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
  // Until the first move, a draw is the turn's own. After it, a draw is an ability's.
  const actions = (turn: TsumiEvent[] = []) =>
    turn.filter(({ kind }, at) =>
      kind === "draw" ? turn.slice(0, at).some(isMove) : kind !== "turn",
    );
  const [current, previous] = turnsOf(session.room.events);
  return isTurnUntouched(session) ? [...actions(previous), ...actions(current)] : actions(current);
}

/** Whether the mover has made no move yet. Draws and triggered abilities do not count. */
export function isTurnUntouched(session: TsumiSession): boolean {
  const [current = []] = turnsOf(session.room.events);
  return !current.some(isMove);
}

/** The last roll of this turn, until the next move is made. */
export function latestRoll(session: TsumiSession): TsumiEvent | undefined {
  const { events, ending } = session.room;
  // After a resignation, say, a die would look like the cause.
  if (ending && ending !== "played") return undefined;
  const [current = []] = turnsOf(events);
  const last = current.filter((event) => event.face || isMove(event)).pop();
  return last?.face ? last : undefined;
}
