import { useRedraw } from "../../../ui/useRedraw";
import type { KemonoSession } from "../types";

const readPositions = new Map<string, number>();

/**
 * How far a seat has read a list. It is kept outside the component, which is unmounted whenever a
 * shared phone is passed on.
 */
export function useReadPosition(
  session: KemonoSession,
  name: string,
  first: number,
  end = first,
): [number, (at: number) => void] {
  const redraw = useRedraw();
  const key = [location.search, session.room.match, session.room.seat, name].join();
  // A position past the end is left over from a lesson or replay that has gone back.
  if ((readPositions.get(key) ?? Infinity) > end) readPositions.set(key, first);
  const moveTo = (at: number) => {
    readPositions.set(key, at);
    redraw();
  };
  return [readPositions.get(key) ?? first, moveTo];
}
