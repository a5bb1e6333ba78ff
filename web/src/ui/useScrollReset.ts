import { useLayoutEffect } from "preact/hooks";

/** Scrolls to the top whenever `screen` changes. */
export function useScrollReset(screen: unknown): void {
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);
}
