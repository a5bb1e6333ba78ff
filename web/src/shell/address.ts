/** Where the app is. An address never holds a token, so it is safe to share. */
export interface Place {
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

export const here = (): Place => Object.fromEntries(new URLSearchParams(location.search));

export function addressOf(place: Place, base = location.href): string {
  const query = String(new URLSearchParams({ ...place })).replace(/=(?=&|$)/g, "");
  return new URL(query ? `?${query}` : ".", base).href;
}

const SHEET = "sheet";
let sheetAt: string | null = null;

/** Gives the Back button an entry to use up, so that it closes a sheet and not the game. */
export function catchBack(): void {
  if (history.state !== SHEET) history.pushState(SHEET, "");
  sheetAt = location.href;
}

addEventListener("popstate", () => {
  const wasCaught = sheetAt === location.href && history.state !== SHEET;
  const sheet = [...document.querySelectorAll("dialog[open]")].pop();
  sheetAt = null;
  if (wasCaught && sheet) sheet.dispatchEvent(new Event("cancel"));
  else if (wasCaught) history.back(); // The sheet had been closed already.
});

export function goTo(place: Place): void {
  history[history.state === SHEET ? "replaceState" : "pushState"](null, "", addressOf(place));
  sheetAt = null;
  dispatchEvent(new Event("popstate"));
}
