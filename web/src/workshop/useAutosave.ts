import { useEffect, useState } from "preact/hooks";
import type { CardSaved } from "../api/types";
import type { AnyCard, CardKind } from "./editorPlugin";
import { apiOfSet } from "./knownSets";

let queue: Promise<unknown> = Promise.resolve();
let unsavedChanges = 0;

export const allSaved = () => queue;

addEventListener("beforeunload", (event) => unsavedChanges > 0 && event.preventDefault());

/** Saves a card whenever it changes, one request at a time, skipping outdated versions. */
export function useAutosave<Card extends AnyCard>(set: string, kind: CardKind, first: Card) {
  const [latest] = useState({ card: first });
  const [card, setCard] = useState(first);
  const [saved, setSaved] = useState<CardSaved | null>(null);
  const [outcome, setOutcome] = useState<"saving" | "saved" | Error>("saving");

  function change(changes: Partial<Card>) {
    const next = { ...latest.card, ...changes };
    latest.card = next;
    setCard(next);
    setOutcome("saving");
    unsavedChanges++;
    queue = queue.then(async () => {
      const named = { ...next, name: next.name.trim() || kind.unnamed() };
      try {
        if (latest.card !== next) return;
        setSaved(await apiOfSet(set).saveCard(kind.pile, named));
        if (latest.card === next) setOutcome("saved");
      } catch (error) {
        if (latest.card === next)
          setOutcome(error instanceof Error ? error : new Error(String(error)));
      } finally {
        unsavedChanges--;
      }
    });
  }
  useEffect(() => change({}), []);
  return { card, change, saved, outcome };
}
