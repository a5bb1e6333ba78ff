import { useLayoutEffect } from "preact/hooks";

/** A new screen begins at its top, wherever the last one was scrolled to. */
export function useScrollReset(screen: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);
}
