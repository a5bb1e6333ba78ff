import type { Member, Snapshot } from "../api/types";
import { readStored, writeStored } from "../app/storage";

const MOST_ROOMS = 500;
const MOST_PEOPLE = 10;

export interface SavedRoom {
  room: string;
  game: string;
  /** One for each person who plays on this device. */
  tokens: string[];
  /** A TV is a member of its own, even in a browser that also has a seat. */
  tv: boolean;
  /** In seconds since 1970. Older versions kept neither this nor the people. */
  visited?: number;
  people?: Member[];
}

/** The rooms this browser is a member of, the latest first. */
export const savedRooms = () => readStored<SavedRoom[]>("rooms") ?? [];

export const savedRoom = (room: string, tv: boolean) =>
  savedRooms().find((each) => each.room === room && each.tv === tv);

/** Moves the room to the front of the list, or removes it if it has no token left. */
export function saveRoom(saved: SavedRoom): void {
  const others = savedRooms().filter(({ room, tv }) => room !== saved.room || tv !== saved.tv);
  writeStored("rooms", saved.tokens.length > 0 ? [saved, ...others].slice(0, MOST_ROOMS) : others);
}

export function noteVisit({ room, tv }: SavedRoom, { game, members, tvs }: Snapshot): void {
  const saved = savedRoom(room, tv);
  const people = members.filter(({ id }) => !tvs.includes(id)).slice(0, MOST_PEOPLE);
  if (saved) saveRoom({ ...saved, game, people, visited: Math.floor(Date.now() / 1000) });
}
