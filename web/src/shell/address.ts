/** A room's address holds its code and never a token, so it is safe to share. */
export const addressOf = (room: string | null) =>
  new URL(room ? `?room=${encodeURIComponent(room)}` : ".", location.href).href;

export function goTo(room: string | null): void {
  history.pushState(null, "", addressOf(room));
  dispatchEvent(new Event("popstate"));
}
