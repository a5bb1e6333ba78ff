import { useLayoutEffect } from "preact/hooks";
import { useRedraw } from "../ui/useRedraw";

/** Browsers send "storage" only to other tabs. This tells the tab that made the change. */
export const announceStorageChange = () => dispatchEvent(new StorageEvent("storage"));

/** Draws the component again when a tab changes what the browser keeps. */
export function useStorageChanges(): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
}
