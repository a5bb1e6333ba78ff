import { useEffect, useState } from "preact/hooks";
import { persist } from "../shell/api";
import type { CardSaved } from "../wire";
import type { AnyCard, Kind } from "./bench";
import { askOfSet } from "./shelf";

let line: Promise<unknown> = Promise.resolve();
let waiting = 0;

export const allSaved = () => line;

addEventListener("beforeunload", (event) => waiting > 0 && event.preventDefault());

/** A card that is saved as it changes: one request at a time, and only the latest. */
export function useSaving(set: string, kind: Kind, first: AnyCard) {
  const [latest] = useState({ card: first });
  const [card, setCard] = useState(first);
  const [saved, setSaved] = useState<CardSaved | null>(null);
  const [outcome, setOutcome] = useState<"saving" | "saved" | Error>("saving");

  function change(changes: Partial<AnyCard>) {
    const next = { ...latest.card, ...changes };
    latest.card = next;
    setCard(next);
    setOutcome("saving");
    waiting++;
    line = line.then(async () => {
      const named = { ...next, name: next.name.trim() || kind.unnamed() };
      try {
        if (latest.card !== next) return;
        setSaved(await persist(() => askOfSet(set, "PUT", `/cards/${kind.pile}`, named)));
        if (latest.card === next) setOutcome("saved");
      } catch (error) {
        if (latest.card === next) setOutcome(error as Error);
      } finally {
        waiting--;
      }
    });
  }
  useEffect(() => change({}), []);
  return { card, change, saved, outcome };
}
