import type { Push, Snapshot } from "../api/types";

/** The snapshot after a push. A push holds only new events and talk; the result holds them all. */
export function applyPush(before: Snapshot | undefined, push: Push): Snapshot | undefined {
  if (push.type === "room") return before ? withEarlierLists(push.room, before) : push.room;
  if (!before) return undefined;
  const view = patchedView(before.view, push.room.view);
  return withEarlierLists({ ...before, ...push.room, view }, before);
}

/** The push may leave fields out, and holds only what is new of a view's `history`. */
function patchedView(before: Snapshot["view"], changes: object | null): Snapshot["view"] {
  if (!before || !changes) return before;
  const view = { ...before, ...changes };
  if (!("history" in changes && "history" in before && "history" in view)) return view;
  return { ...view, history: [...before.history, ...view.history] };
}

function withEarlierLists(room: Snapshot, before: Snapshot): Snapshot {
  const earlier = before.match === room.match ? before : room;
  const [events, events_from] = joinSlices(
    earlier.events,
    earlier.events_from,
    room.events,
    room.events_from,
  );
  const [talk, talk_from] = joinSlices(before.talk, before.talk_from, room.talk, room.talk_from);
  return { ...room, events, events_from, talk, talk_from };
}

/**
 * Joins two slices of one list, each given with the index of its first item. The later one
 * replaces any overlap, and stands alone if they do not meet.
 */
function joinSlices<T>(earlier: T[], first: number, later: T[], laterFirst: number): [T[], number] {
  const kept = laterFirst - first;
  const meets = kept >= 0 && kept <= earlier.length;
  return meets ? [[...earlier.slice(0, kept), ...later], first] : [later, laterFirst];
}
