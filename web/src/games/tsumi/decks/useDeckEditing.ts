import { useState } from "preact/hooks";
import { randomId } from "../../../api/randomId";
import { verbatim } from "../../../i18n/furigana";
import { t } from "../../../i18n/language";
import { notify } from "../../../ui/Notices";
import {
  changeDeck,
  deckName,
  earlierDeck,
  type SavedDeck,
  saveDeck,
  savedDeck,
  savedDecks,
  undoDeckChange,
} from "../../../workshop/savedDecks";
import { useStorageChanges } from "../../../workshop/useStorageChanges";

export type DeckStart = Pick<SavedDeck, "name" | "deck" | "from">;
export type DeckEditing = ReturnType<typeof useDeckEditing>;

/**
 * A deck that is saved from its first change on. Each change is made to the deck as it is stored
 * at that moment, so two tabs never erase each other's.
 */
export function useDeckEditing(first: SavedDeck, readyNames: string[]) {
  useStorageChanges();
  const [current, setCurrent] = useState({ deck: first });
  const [left, setLeft] = useState<SavedDeck[]>([]);
  function latest() {
    current.deck = savedDeck(current.deck.id) ?? current.deck;
    return current.deck;
  }

  function unusedName(name: string): string {
    const taken = [...readyNames, ...savedDecks().map((each) => each.name)];
    let [unused, number] = [name, 1];
    while (name && taken.includes(unused)) unused = `${name} ${++number}`;
    return unused;
  }
  function change(changes: (deck: SavedDeck) => Partial<SavedDeck>) {
    const before = latest();
    const name = savedDeck(before.id) ? before.name : unusedName(before.name);
    changeDeck(before, { ...before, name, ...changes(before) });
  }
  /** Leaves a saved deck as it is, and goes on with another. */
  function startFrom(start: DeckStart) {
    const before = latest();
    const name = unusedName(start.name);
    if (before.deck.length === 0) return change(() => ({ ...start, name: before.name || name }));
    const deck = { ...start, name, id: randomId(), set: before.set };
    setLeft([before, ...left]);
    setCurrent({ deck: deck.deck.length > 0 ? saveDeck(deck) : deck });
    const kept = verbatim(deckName(before));
    if (savedDeck(before.id))
      notify(
        t(
          `新しいデッキにしました。「${kept}」はそのまま残っています`,
          `This is a new deck. “${kept}” is kept as it was`,
        ),
        "info",
      );
  }

  const saved = latest();
  const [previous, ...older] = left;
  function undo() {
    if (earlierDeck(saved.id) || !previous) return undoDeckChange(saved.id);
    setLeft(older);
    setCurrent({ deck: previous });
  }
  return { saved, change, startFrom, undo, canUndo: !!(earlierDeck(saved.id) || previous) };
}
