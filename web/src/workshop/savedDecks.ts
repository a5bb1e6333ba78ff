import { randomId } from "../api/randomId";
import type { StoredDeck } from "../api/types";
import { readStored, writeStored } from "../app/storage";

export interface SavedDeck extends StoredDeck {
  id: string;
}

/** The decks that this browser keeps, the latest first. */
export const savedDecks = () => readStored<SavedDeck[]>("decks") ?? [];

export function forgetDeck(id: string): void {
  writeStored(
    "decks",
    savedDecks().filter((each) => each.id !== id),
  );
}

export function saveDeck(deck: SavedDeck): SavedDeck {
  writeStored("decks", [deck, ...savedDecks().filter(({ id }) => id !== deck.id)]);
  return deck;
}

export const isSameDeck = (one: string[], other: string[]) =>
  [...one].sort().join() === [...other].sort().join();

/** Saves a shared deck, unless this browser has the same deck already. */
export const saveSharedDeck = (shared: StoredDeck) =>
  savedDecks().find(({ set, deck }) => set === shared.set && isSameDeck(deck, shared.deck)) ??
  saveDeck({ ...shared, id: randomId() });
