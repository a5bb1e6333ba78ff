// The browser's history: an entry for each visit to a page, and one more for each open dialog, so
// that Back closes a dialog before it leaves the page.
import { randomId } from "../api/randomId";

interface Entry {
  /** It stays the same through a reload, and through Back and Forward. */
  visit: string;
  dialogs: number;
}

const newVisit = (): Entry => ({ visit: randomId(), dialogs: 0 });
const openDialogs = () => [...document.querySelectorAll("dialog[open]")];

function currentEntry(): Entry {
  if (!history.state?.visit) history.replaceState(newVisit(), "");
  return history.state;
}

let lastEntry = currentEntry();

export const currentVisit = () => currentEntry().visit;

export function beginVisit(url: string): void {
  lastEntry = newVisit();
  history[currentEntry().dialogs > 0 ? "replaceState" : "pushState"](lastEntry, "", url);
}

/** Called when a dialog has opened. It reuses the entry of one that was closed without Back. */
export function closeDialogOnBack(): void {
  const { visit, dialogs } = currentEntry();
  if (dialogs < openDialogs().length) history.pushState({ visit, dialogs: dialogs + 1 }, "");
  lastEntry = currentEntry();
}

addEventListener("popstate", () => {
  const left = lastEntry;
  lastEntry = currentEntry();
  if (lastEntry.visit !== left.visit || lastEntry.dialogs >= left.dialogs) return;
  const dialog = openDialogs().slice(lastEntry.dialogs).pop();
  if (dialog) dialog.dispatchEvent(new Event("cancel"));
  else history.back(); // That entry's dialog was closed already.
});
