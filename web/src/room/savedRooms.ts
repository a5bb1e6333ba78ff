import { readStored, writeStored } from "../app/storage";

export interface SavedRoom {
  room: string;
  game: string;
  /** One for each person who plays on this device. */
  tokens: string[];
  /** A TV is a member of its own, even in a browser that also has a seat. */
  tv: boolean;
}

/** The rooms this browser is a member of, the latest first. */
export const savedRooms = () => readStored<SavedRoom[]>("rooms") ?? [];

export const savedRoom = (room: string, tv: boolean) =>
  savedRooms().find((each) => each.room === room && each.tv === tv);

/** Moves the room to the front of the list, or removes it if it has no token left. */
export function saveRoom(saved: SavedRoom): void {
  const others = savedRooms().filter(({ room, tv }) => room !== saved.room || tv !== saved.tv);
  writeStored("rooms", saved.tokens.length > 0 ? [saved, ...others].slice(0, 100) : others);
}
