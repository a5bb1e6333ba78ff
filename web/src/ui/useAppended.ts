import { useLayoutEffect, useRef } from "preact/hooks";

/** Reacts to what is added to a growing list; not to what was there when the screen opened. */
export function useAppended<T>(
  items: readonly T[],
  first: number,
  react: (appended: T[]) => void,
): void {
  const total = first + items.length;
  const known = useRef(total);
  useLayoutEffect(() => {
    const added = total - known.current;
    known.current = total;
    if (added > 0) react(items.slice(-added));
  }, [total]);
}
