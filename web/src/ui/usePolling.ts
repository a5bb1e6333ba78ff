import { useEffect, useRef } from "preact/hooks";

/** Calls `ask` again `ms` after each answer, for as long as it is wanted and the page is shown. */
export function usePolling(ask: () => Promise<unknown>, ms: number, isWanted: boolean): void {
  const latest = useRef(ask);
  latest.current = ask;
  useEffect(() => {
    if (!isWanted) return;
    let isOver = false;
    async function poll() {
      if (isOver) return;
      if (!document.hidden) await latest.current();
      setTimeout(poll, ms);
    }
    setTimeout(poll, ms);
    return () => {
      isOver = true;
    };
  }, [isWanted]);
}
