import { useRedraw } from "../../../ui/useRedraw";
import type { KemonoSession } from "../types";

const readPositions = new Map<string, number>();

/** How far a seat has read something. It outlasts the screen, since a phone may be passed on. */
export function useReadPosition(
  session: KemonoSession,
  name: string,
  first: number,
  end = first,
): [number, (at: number) => void] {
  const redraw = useRedraw();
  const key = [location.search, session.room.match, session.room.seat, name].join();
  // A mark beyond the end is left over from a lesson or a replay that has gone back.
  if ((readPositions.get(key) ?? Infinity) > end) readPositions.set(key, first);
  const moveTo = (at: number) => {
    readPositions.set(key, at);
    redraw();
  };
  return [readPositions.get(key) ?? first, moveTo];
}
