import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Calls `onAppended` with the items that are appended to a list after the component mounts. `first` is
 * the index of `items[0]` in the whole list.
 */
export function useAppended<T>(
  items: readonly T[],
  first: number,
  onAppended: (appended: T[]) => void,
): void {
  const total = first + items.length;
  const known = useRef(total);
  useLayoutEffect(() => {
    const added = total - known.current;
    known.current = total;
    if (added > 0) onAppended(items.slice(-added));
  }, [total]);
}
