/** Where the app is. An address never holds a token, so it is safe to share. */
export interface Place {
  room?: string;
  tv?: "";
  /** A match's number in the room; with no room, a record from a file. */
  replay?: string;
  lesson?: string;
  helper?: string;
}

export const here = (): Place => Object.fromEntries(new URLSearchParams(location.search));

export function addressOf(place: Place, base = location.href): string {
  const query = String(new URLSearchParams({ ...place })).replace(/=(?=&|$)/g, "");
  return new URL(query ? `?${query}` : ".", base).href;
}

export function goTo(place: Place): void {
  history.pushState(null, "", addressOf(place));
  dispatchEvent(new Event("popstate"));
}
