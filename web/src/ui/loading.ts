import { useEffect, useState } from "preact/hooks";

/** Null until it has come. When `key` changes, the old value stays until the new one comes. */
export function useLoad<T>(load: () => Promise<T>, key: unknown = null): T | Error | null {
  const [loaded, setLoaded] = useState<T | Error | null>(null);
  useEffect(() => {
    let isWanted = true;
    const take = (value: T | Error) => isWanted && setLoaded(() => value);
    load().then(take, take);
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded;
}

/** For what a screen can do without. */
export function useOptionalLoad<T>(load: () => Promise<T>, key: unknown = null): T | null {
  const loaded = useLoad(load, key);
  return loaded instanceof Error ? null : loaded;
}
