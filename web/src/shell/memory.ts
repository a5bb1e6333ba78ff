/** What this browser keeps. Private modes may refuse storage, so the page keeps a copy too. */
const copy = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  try {
    const stored = localStorage.getItem(`kemonoke:${key}`);
    if (stored !== null) return JSON.parse(stored);
  } catch {}
  return copy.get(key) as T | undefined;
}

export function remember(key: string, value: unknown): void {
  copy.set(key, value);
  try {
    localStorage.setItem(`kemonoke:${key}`, JSON.stringify(value));
  } catch {}
}
