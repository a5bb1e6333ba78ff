import { t } from "../i18n/language";
import { notify } from "./Notices";

// Without it LINE opens a link in a browser of its own, which keeps a seat apart from the usual one.
const OUTSIDE_LINE = "openExternalBrowser";

/** It has done its work once the page is open. */
export function dropSharingMark(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has(OUTSIDE_LINE)) return;
  url.searchParams.delete(OUTSIDE_LINE);
  history.replaceState(history.state, "", url);
}

/** Plain http has no sharing or clipboard API, so this falls back to copying a selection. */
export async function shareLink(link: string): Promise<void> {
  const marked = new URL(link);
  marked.searchParams.set(OUTSIDE_LINE, "1");
  const url = marked.href;
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  return copyText(url, t("リンクをコピーしました", "Link copied"));
}

export async function copyText(text: string, done = t("コピーしました", "Copied")): Promise<void> {
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  notify(copied || copyBySelecting(text) ? done : text, "info");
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
