import { readStored, writeStored } from "../../../app/storage";
import type { ListedPuzzle } from "./types";

const DAY_MS = 86_400_000;

type Kind = "puzzles" | "lessons";

export const solvedIds = (kind: Kind) => new Set(readStored<string[]>(`dojo ${kind}`));

export function markSolved(kind: Kind, id: string): void {
  writeStored(`dojo ${kind}`, [...solvedIds(kind).add(id)]);
}

/** The first that is unsolved after the one with this id, going round to the start. */
export function nextUnsolved<T extends { id: string }>(kind: Kind, all: T[], id: string) {
  const [at, solved] = [all.findIndex((each) => each.id === id), solvedIds(kind)];
  return [...all.slice(at + 1), ...all.slice(0, at)].find((each) => !solved.has(each.id));
}

/** The same for everyone on a calendar date. Ids are hashes, so their order mixes the grades. */
export function puzzleOfToday(puzzles: ListedPuzzle[]): ListedPuzzle | undefined {
  const now = new Date();
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
  return [...puzzles].sort((a, b) => (a.id < b.id ? -1 : 1))[day % puzzles.length];
}
