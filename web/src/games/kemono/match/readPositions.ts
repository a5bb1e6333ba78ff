import { currentVisit } from "../../../app/history";
import { readStored, writeStored } from "../../../app/storage";
import type { KemonoSession } from "../types";

// How far a seat has read a list. It is stored, since a shared phone unmounts each player's
// screen as it is passed on, and since a reload must not count as having read.

const keyOf = ({ room }: KemonoSession, list: string) =>
  [currentVisit(), room.match, room.seat, list].join(" ");

export const markRead = (session: KemonoSession, list: string, position: number) =>
  writeStored(keyOf(session, list), position, "sessionStorage");

/** `first` is where a seat begins, and `end` the length of the list. */
export function readPosition(session: KemonoSession, list: string, first: number, end = first) {
  const position = readStored<number>(keyOf(session, list), "sessionStorage");
  // A position past the end is left over from a lesson or replay that has gone back.
  if (position !== undefined && position <= end) return position;
  markRead(session, list, first);
  return first;
}
