import { useEffect, useState } from "preact/hooks";

/**
 * The loaded value, its error, or null while it loads. When `key` changes it loads again, and
 * returns the old value meanwhile.
 */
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

/** As `useLoad`, for data that a screen can do without: an error gives null. */
export function useOptionalLoad<T>(load: () => Promise<T>, key: unknown = null): T | null {
  const loaded = useLoad(load, key);
  return loaded instanceof Error ? null : loaded;
}
