import { randomId } from "../api/randomId";
import type { StoredDeck } from "../api/types";
import { readStored, writeStored } from "../app/storage";
import { t } from "../i18n/language";
import { announceStorageChange } from "./useStorageChanges";

export interface SavedDeck extends StoredDeck {
  id: string;
  /** The id of the ready deck that it began as. */
  from?: string | undefined;
}

type List = "decks" | "earlier-decks" | "deleted-decks";

const MAX_EARLIER = 200;
const MAX_DELETED = 30;

const decksIn = (list: List) => readStored<SavedDeck[]>(list) ?? [];
const allBut = (id: string, list: List) => decksIn(list).filter((each) => each.id !== id);

function keep(list: List, decks: SavedDeck[]): void {
  writeStored(list, decks);
  announceStorageChange();
}

/** The decks that this browser keeps, the latest first. */
export const savedDecks = () => decksIn("decks");

export const savedDeck = (id: string) => savedDecks().find((each) => each.id === id);

export const deletedDecks = () => decksIn("deleted-decks").filter(({ id }) => !savedDeck(id));

export const deckName = ({ name }: { name: string }) =>
  name.trim() || t("わたしのデッキ", "My deck");

export function saveDeck(deck: SavedDeck): SavedDeck {
  keep("decks", [deck, ...allBut(deck.id, "decks")]);
  return deck;
}

/** The deck as it was before its last change. */
export const earlierDeck = (id: string) => decksIn("earlier-decks").find((each) => each.id === id);

/** Saves a change that can be undone. A name's keystrokes count as one change. */
export function changeDeck(before: SavedDeck, after: SavedDeck): void {
  const isTyping = [after, earlierDeck(before.id)].every(
    (each) => each && isSameDeck(each.deck, before.deck),
  );
  if (!isTyping) keep("earlier-decks", [before, ...decksIn("earlier-decks")].slice(0, MAX_EARLIER));
  saveDeck(after);
}

export function undoDeckChange(id: string): void {
  const earlier = decksIn("earlier-decks");
  const at = earlier.findIndex((each) => each.id === id);
  for (const deck of at < 0 ? [] : earlier.splice(at, 1)) saveDeck(deck);
  keep("earlier-decks", earlier);
}

export function forgetDeck(id: string): void {
  const deck = savedDeck(id);
  if (deck) keep("deleted-decks", [deck, ...allBut(id, "deleted-decks")].slice(0, MAX_DELETED));
  keep("decks", allBut(id, "decks"));
}

export function restoreDeck(id: string): void {
  const deck = deletedDecks().find((each) => each.id === id);
  if (deck) saveDeck(deck);
  keep("deleted-decks", allBut(id, "deleted-decks"));
}

export const isSameDeck = (one: string[], other: string[]) =>
  [...one].sort().join() === [...other].sort().join();

/** Saves a shared deck, unless this browser has the same deck already. */
export const saveSharedDeck = (shared: StoredDeck) =>
  savedDecks().find(({ set, deck }) => set === shared.set && isSameDeck(deck, shared.deck)) ??
  saveDeck({ ...shared, id: randomId() });

/** Notes the deck that this tab last had open, which goes along when its set is played. */
export const holdDeck = (id: string | null) => writeStored("held-deck", id, "sessionStorage");

export function heldDeck(set: string): SavedDeck | undefined {
  const deck = savedDeck(readStored<string>("held-deck", "sessionStorage") ?? "");
  return deck?.set === set ? deck : undefined;
}
