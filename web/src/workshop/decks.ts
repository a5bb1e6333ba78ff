import { freshId } from "../shell/api";
import { recall, remember } from "../shell/memory";
import type { KeptDeck } from "../wire";

export interface SavedDeck extends KeptDeck {
  id: string;
}

/** The decks that this browser keeps, the latest first. */
export const savedDecks = () => recall<SavedDeck[]>("decks") ?? [];

export function forgetDeck(id: string): void {
  remember(
    "decks",
    savedDecks().filter((each) => each.id !== id),
  );
}

export function saveDeck(deck: SavedDeck): SavedDeck {
  remember("decks", [deck, ...savedDecks().filter(({ id }) => id !== deck.id)]);
  return deck;
}

export const isSameDeck = (one: string[], other: string[]) =>
  [...one].sort().join() === [...other].sort().join();

/** Opening a shared deck twice keeps it once. */
export const adoptDeck = (shared: KeptDeck) =>
  savedDecks().find(({ set, deck }) => set === shared.set && isSameDeck(deck, shared.deck)) ??
  saveDeck({ ...shared, id: freshId() });
