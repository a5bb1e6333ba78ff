import { useRef, useState } from "preact/hooks";
import { attempt } from "../../../ui/Notices";
import { sendTry } from "./api";
import type { PuzzleTry } from "./types";

/** A try at one puzzle. It keeps each of the server's answers, so going back needs no request. */
export function useTry(id: string, start: PuzzleTry) {
  const [later, setLater] = useState<PuzzleTry[]>([]);
  const awaited = useRef<Promise<unknown> | null>(null);
  const changes = useRef(0);
  const current = later[later.length - 1] ?? start;

  function show(tries: PuzzleTry[]) {
    awaited.current = null;
    changes.current += 1;
    setLater(tries);
  }

  async function act(...steps: string[]) {
    // A step that is tapped during the wait was chosen on a board that is about to change.
    if (awaited.current) return;
    const sent = attempt(sendTry(id, [...current.steps, ...steps]));
    awaited.current = sent;
    const judged = await sent;
    if (awaited.current !== sent) return;
    awaited.current = null;
    if (judged) show([...later, judged]);
  }

  const earlier = later.slice(0, -1);
  const beforePicks = earlier.map(({ view }) => view.agenda.length === 0).lastIndexOf(true) + 1;
  return {
    current,
    changes: changes.current,
    act,
    restart: () => show([]),
    backOneStep: () => show(earlier),
    /** Takes back the latest step together with the picks that it led to. */
    takeBack: () => show(earlier.slice(0, beforePicks)),
  };
}

export type Trying = ReturnType<typeof useTry>;
