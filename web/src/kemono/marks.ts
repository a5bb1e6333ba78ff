import { useReducer } from "preact/hooks";
import type { Table } from "../shell/table";

const marks = new Map<string, number>();

/** How far a seat has read something. It outlasts the screen, since a phone may be passed on. */
export function useMark(
  table: Table,
  name: string,
  first: number,
  end = first,
): [number, (at: number) => void] {
  const [, redraw] = useReducer((n: number, _: unknown) => n + 1, 0);
  const key = [location.search, table.room.match, table.room.seat, name].join();
  // A mark beyond the end is left over from a lesson or a replay that has gone back.
  if ((marks.get(key) ?? Infinity) > end) marks.set(key, first);
  return [marks.get(key) ?? first, (at) => redraw(marks.set(key, at))];
}
