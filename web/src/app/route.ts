/** Where the app is. An address never holds a token, so it is safe to share. */
export interface Route {
  room?: string;
  tv?: "";
  /** A match's number in the room; with no room, a record from a file. */
  replay?: string;
  lesson?: string;
  helper?: string;
  /** The sets that this browser knows. */
  sets?: "";
  set?: string;
  /** In a set: the card that is being edited or tried, and the kind that it is if it is new. */
  card?: string;
  fresh?: string;
  sandbox?: "";
  print?: "";
  /** In a set, a deck that this browser keeps; with no set, a shared deck's code. */
  deck?: string;
}

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.search));

export function urlOf(route: Route, base = location.href): string {
  const query = String(new URLSearchParams({ ...route })).replace(/=(?=&|$)/g, "");
  return new URL(query ? `?${query}` : ".", base).href;
}

const DIALOG_ENTRY = "sheet";
let dialogUrl: string | null = null;

/** Gives the Back button an entry to use up, so that it closes a sheet and not the game. */
export function closeDialogOnBack(): void {
  if (history.state !== DIALOG_ENTRY) history.pushState(DIALOG_ENTRY, "");
  dialogUrl = location.href;
}

addEventListener("popstate", () => {
  const wasCaught = dialogUrl === location.href && history.state !== DIALOG_ENTRY;
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  dialogUrl = null;
  if (wasCaught && dialog) dialog.dispatchEvent(new Event("cancel"));
  else if (wasCaught) history.back(); // The sheet had been closed already.
});

export function navigate(route: Route): void {
  history[history.state === DIALOG_ENTRY ? "replaceState" : "pushState"](null, "", urlOf(route));
  dialogUrl = null;
  dispatchEvent(new Event("popstate"));
}
