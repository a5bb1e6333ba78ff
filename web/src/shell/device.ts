import { useEffect } from "preact/hooks";
import { say } from "./language";
import { notify } from "./Notices";

/** Sharing and the clipboard are missing on plain http, where only the old way works. */
export async function shareLink(url: string): Promise<void> {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  return copy(url, say("リンクをコピーしました", "Link copied"));
}

export async function copy(text: string, done = say("コピーしました", "Copied")): Promise<void> {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  notify(copied || copyBySelecting(text) ? done : text, "news");
}

function copyBySelecting(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

export function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(file);
  link.click();
}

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

let typing = false;
addEventListener(
  "keydown",
  () => {
    typing = true;
  },
  true,
);
addEventListener(
  "pointerdown",
  () => {
    typing = false;
  },
  true,
);

/** For someone who is using the keyboard, focuses the first of these that is on the screen. */
export function leadFocusTo(...selectors: string[]): void {
  if (!typing || document.querySelector("dialog[open]")) return;
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}
