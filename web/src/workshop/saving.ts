// Sends unsaved edits, one at a time, until each is stored or needs its owner.
import { Refused } from "../api/Refused";
import type { CardState } from "../api/types";
import { apiOfSet } from "./knownSets";
import {
  addChanges,
  dropEdit,
  type EditedCard,
  editId,
  type Fields,
  isSame,
  keepEdit,
  named,
  only,
  type UnsavedEdit,
  unsavedEdit,
  unsavedEdits,
  without,
} from "./unsavedEdits";

/** Why an edit is not stored. Only a `delayed` one is sent again without being changed. */
export type Obstacle =
  | { kind: "delayed" | "refused"; error: Error }
  | { kind: "conflict"; state: CardState }
  | { kind: "deleted" };

export interface Answer {
  edit: UnsavedEdit;
  sent: Fields;
  state: CardState;
}

const RETRY_MS = 5000;
const PASSING_REFUSALS = ["offline", "not-stored", "too-many", "too-slow", "draining"];

const obstacles = new Map<string, { obstacle: Obstacle; edit: UnsavedEdit }>();
const uploads = new Set<{ id: string }>();
const listeners = new Set<(answer?: Answer) => void>();
let sending: Promise<void> | null = null;
let retry = 0;

/** Calls `listener` at each step of saving. Returns a function that stops that. */
export function watchSaving(listener: (answer?: Answer) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function announce(answer?: Answer): void {
  for (const listener of listeners) listener(answer);
}

export function obstacleTo(edit: UnsavedEdit): Obstacle | undefined {
  const found = obstacles.get(edit.id);
  return found?.obstacle.kind === "delayed" || isSame(found?.edit, edit)
    ? found?.obstacle
    : undefined;
}

export const isPassing = (error: unknown) =>
  error instanceof Refused && PASSING_REFUSALS.includes(error.code);

export const isUploading = (id: string) => [...uploads].some((each) => each.id === id);

export function saveChanges(edited: EditedCard, changes: Fields): void {
  addChanges(edited, changes);
  sendUnsaved();
}

/** Replaces an edit with the owner's way round its obstacle. */
export function saveInstead(edit: UnsavedEdit): void {
  obstacles.delete(edit.id);
  keepEdit(edit);
  sendUnsaved();
}

export function discardEdit(id: string): void {
  const edit = unsavedEdit(id);
  if (edit) dropEdit(edit);
  obstacles.delete(id);
  for (const upload of uploads) if (upload.id === id) uploads.delete(upload);
  announce();
}

/** Goes on after the editor is left. A photo is too large to keep through a reload. */
export async function savePicture(edited: EditedCard, file: Blob): Promise<void> {
  const upload = { id: editId(edited) };
  const wait = () => new Promise<undefined>((resolve) => setTimeout(resolve, RETRY_MS));
  uploads.add(upload);
  announce();
  try {
    while (uploads.has(upload)) {
      const stored = await apiOfSet(edited.set)
        .addPicture(file)
        .catch((error) => (isPassing(error) ? wait() : Promise.reject(error)));
      if (stored && uploads.delete(upload)) saveChanges(edited, { picture: stored.name });
    }
  } finally {
    uploads.delete(upload);
    announce();
  }
}

/** Resolves once every edit is stored or has met an obstacle. */
export function sendUnsaved(): Promise<void> {
  announce();
  sending ??= Promise.resolve().then(sendAll);
  return sending;
}

/** Also takes up the edits that an earlier visit left. */
export function startSaving(): void {
  addEventListener("online", sendUnsaved);
  addEventListener("beforeunload", (event) => uploads.size > 0 && event.preventDefault());
  sendUnsaved();
}

async function sendAll(): Promise<void> {
  const isReady = (edit: UnsavedEdit) => (obstacleTo(edit)?.kind ?? "delayed") === "delayed";
  clearTimeout(retry);
  try {
    for (let edit = unsavedEdits().find(isReady); edit; edit = unsavedEdits().find(isReady)) {
      await send(edit);
      if (obstacles.get(edit.id)?.obstacle.kind === "delayed") {
        retry = window.setTimeout(sendUnsaved, RETRY_MS);
        return;
      }
    }
  } finally {
    sending = null;
  }
}

async function send(edit: UnsavedEdit): Promise<void> {
  const sent = edit.sent ?? edit.new;
  keepEdit({ ...edit, sent });
  const outcome = await apiOfSet(edit.set)
    .editCard(edit.pile, edit.card.id, {
      old: only(edit.old, Object.keys(sent)),
      new: named(sent, edit),
      start: edit.isNew ? { ...edit.card } : null,
    })
    .catch((error: Error) => error);
  obstacles.delete(edit.id);
  // Meanwhile it may have been added to, discarded, or sent by another tab.
  const latest = unsavedEdit(edit.id);
  if (latest && isSame(latest.sent, sent)) {
    const [rest, obstacle] = whatIsLeft(latest, sent, outcome);
    keepEdit(rest);
    // If it was changed after it was sent, the change may be the way round the obstacle.
    if (obstacle && (obstacle.kind === "delayed" || isSame(latest.new, sent)))
      obstacles.set(edit.id, { obstacle, edit: rest });
  }
  announce(outcome instanceof Error ? undefined : { edit, sent, state: outcome });
}

function whatIsLeft(
  edit: UnsavedEdit,
  sent: Fields,
  outcome: CardState | Error,
): [UnsavedEdit, Obstacle?] {
  const answered = { ...edit, sent: undefined };
  if (outcome instanceof Error)
    return isPassing(outcome)
      ? [edit, { kind: "delayed", error: outcome }]
      : [answered, { kind: "refused", error: outcome }];
  if (!outcome.card) return [answered, { kind: "deleted" }];
  const stored = Object.keys(without(sent, outcome.conflicts));
  const done = stored.filter((name) => isSame(edit.new[name], sent[name]));
  const rest = {
    ...answered,
    card: { ...edit.card, ...outcome.card } as UnsavedEdit["card"],
    isNew: false,
    old: without({ ...edit.old, ...only(outcome.card, stored) }, done),
    new: without(edit.new, done),
  };
  return outcome.conflicts.length > 0 ? [rest, { kind: "conflict", state: outcome }] : [rest];
}
