import { beginVisit } from "./history";

/**
 * A page of the app, as the keys of its query string. None is a token, so any URL is safe to share.
 */
export interface Route {
  room?: string;
  tv?: "";
  /** The number of a match in `room`. Without `room`, the page opens a record from a file. */
  replay?: string;
  /** With `replay`: the seat whose side a review takes, and whether to open the review at once. */
  side?: string;
  review?: "";
  lesson?: string;
  helper?: string;
  dojo?: "";
  /** The id of a puzzle, or of one of the short lessons. */
  puzzle?: string;
  puzzles?: "";
  /** The list of the sets that this browser has made or opened. */
  sets?: "";
  set?: string;
  /** With `set`: the card to edit or try, and in `fresh` its kind if it is a new one. */
  card?: string;
  fresh?: string;
  sandbox?: "";
  print?: "";
  /** With `set`: the id of a deck to edit. Without it: a shared deck's code. */
  deck?: string;
}

export const currentRoute = (): Route => Object.fromEntries(new URLSearchParams(location.search));

export function urlOf(route: Route, base = location.href): string {
  const query = String(new URLSearchParams({ ...route })).replace(/=(?=&|$)/g, "");
  return new URL(query ? `?${query}` : ".", base).href;
}

export function navigate(route: Route): void {
  beginVisit(urlOf(route));
  dispatchEvent(new Event("popstate"));
}
