import { useEffect } from "preact/hooks";

/** Browsers offer it only over HTTPS, so never at a plain address on the Wi-Fi. */
export const canKeepScreenOn = "wakeLock" in navigator;

/** Keeps the screen on where the browser can; a lock is lost whenever the page is hidden. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
