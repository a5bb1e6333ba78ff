import { useState } from "preact/hooks";
import { currentVisit } from "./history";

const PREFIX = "kemonoke:";
/** Storage may be full, or refused in a private window. Such values last until the page closes. */
const fallback = new Map<string, unknown>();

type StorageArea = "localStorage" | "sessionStorage";

export function readStored<T>(key: string, area: StorageArea = "localStorage"): T | undefined {
  if (fallback.has(key)) return fallback.get(key) as T;
  try {
    const stored = window[area].getItem(PREFIX + key);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
  return undefined;
}

/** Returns whether the browser has kept it. */
export function writeStored(
  key: string,
  value: unknown,
  area: StorageArea = "localStorage",
): boolean {
  try {
    window[area].setItem(PREFIX + key, JSON.stringify(value));
    fallback.delete(key);
    return true;
  } catch {
    fallback.set(key, value);
    return false;
  }
}

/** The keys of all that outlasts the tab, or was meant to. */
export function storedKeys(): string[] {
  const keys = new Set(fallback.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {}
  return [...keys];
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
