import { useState } from "preact/hooks";
import { currentVisit } from "./history";

/** A private window may refuse storage, so values are also kept here until the page closes. */
const fallback = new Map<string, unknown>();

type StorageArea = "localStorage" | "sessionStorage";

export function readStored<T>(key: string, area: StorageArea = "localStorage"): T | undefined {
  try {
    const stored = window[area].getItem(`kemonoke:${key}`);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
  return fallback.get(key) as T | undefined;
}

export function writeStored(key: string, value: unknown, area: StorageArea = "localStorage"): void {
  fallback.set(key, value);
  try {
    window[area].setItem(`kemonoke:${key}`, JSON.stringify(value));
  } catch {}
}

/** Like `useState`, but the value survives a reload of this tab. */
export function useTabState<T>(key: string, first: T) {
  const [value, setValue] = useState<T>(() => readStored<T>(key, "sessionStorage") ?? first);
  const keep = (next: T | ((before: T) => T)) =>
    setValue((before) => {
      const after = next instanceof Function ? next(before) : next;
      writeStored(key, after, "sessionStorage");
      return after;
    });
  return [value, keep] as const;
}

/** Like `useTabState`, but it starts afresh when the page is opened again from a link. */
export const useVisitState = <T>(key: string, first: T) =>
  useTabState(`${currentVisit()} ${key}`, first);
