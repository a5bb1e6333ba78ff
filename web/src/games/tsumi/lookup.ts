import type { TsumiGuide, TsumiSession, TsumiView } from "./types";

/** For the screens of a match, which are drawn only once it has begun. */
export function viewOf({ room }: TsumiSession): TsumiView {
  if (!room.view) throw new Error("The match has not begun");
  return room.view;
}

export const eventCountOf = ({ room }: TsumiSession) => room.events_from + room.events.length;

export const tileOf = (guide: TsumiGuide, id: string | null) =>
  guide.tiles.find((tile) => tile.id === id);

export const oddsOf = (session: TsumiSession, step?: string) =>
  session.room.hints?.odds.find((odds) => odds.step === step);

export const stackAt = (session: TsumiSession, square: string | null) =>
  viewOf(session).board.find((stack) => stack.square === square);
