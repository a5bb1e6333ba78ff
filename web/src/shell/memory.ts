import { useState } from "preact/hooks";

/** What this browser keeps. Private modes may refuse storage, so the page keeps a copy too. */
const copy = new Map<string, unknown>();

type Shelf = "localStorage" | "sessionStorage";

export function recall<T>(key: string, shelf: Shelf = "localStorage"): T | undefined {
  try {
    const stored = window[shelf].getItem(`kemonoke:${key}`);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
  return copy.get(key) as T | undefined;
}

export function remember(key: string, value: unknown, shelf: Shelf = "localStorage"): void {
  copy.set(key, value);
  try {
    window[shelf].setItem(`kemonoke:${key}`, JSON.stringify(value));
  } catch {}
}

/** State that survives a reload of this tab, and no longer. */
export function useKept<T>(key: string, first: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(() => recall<T>(key, "sessionStorage") ?? first);
  const keep = (next: T) => {
    remember(key, next, "sessionStorage");
    setValue(next);
  };
  return [value, keep];
}
