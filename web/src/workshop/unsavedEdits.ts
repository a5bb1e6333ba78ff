// Edits that the server has yet to store. They are kept in the browser, so a reload loses none.
import type { PileName } from "../api/types";
import { readStored, writeStored } from "../app/storage";
import type { AnyCard } from "./editorPlugin";

export type Fields = Record<string, unknown>;

/** A card as its editor knows it. */
export interface EditedCard {
  set: string;
  pile: PileName;
  kind: string;
  /** As the server last showed it. A new or deleted card is made from this. */
  card: AnyCard;
  isNew: boolean;
  /** The name that is stored while its own is blank. */
  unnamed: string;
}

export interface UnsavedEdit extends EditedCard {
  id: string;
  /** What each field of `new` held before it was edited. */
  old: Fields;
  new: Fields;
  /** What is on its way. It may have been stored, so nothing newer goes until it is answered. */
  sent?: Fields | undefined;
}

export const editId = ({ set, pile, card }: EditedCard) => `${set} ${pile} ${card.id}`;

export const unsavedEdits = (set?: string) =>
  (readStored<UnsavedEdit[]>("unsaved") ?? []).filter((each) => !set || each.set === set);

export const unsavedEdit = (id: string) => unsavedEdits().find((each) => each.id === id);

/** An edit with no field left in it is dropped. */
export function keepEdit(edit: UnsavedEdit): void {
  const others = unsavedEdits().filter(({ id }) => id !== edit.id);
  writeStored("unsaved", Object.keys(edit.new).length > 0 ? [...others, edit] : others);
}

export const dropEdit = (edit: UnsavedEdit) => keepEdit({ ...edit, new: {} });

export function addChanges(edited: EditedCard, changes: Fields): void {
  const id = editId(edited);
  const earlier = unsavedEdit(id);
  keepEdit({
    ...edited,
    ...earlier,
    id,
    old: { ...only(edited.card, Object.keys(changes)), ...earlier?.old },
    new: { ...earlier?.new, ...changes },
  });
}

export const only = (fields: object, names: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));

export const without = (fields: Fields, names: string[]): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));

export const isSame = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);

/** The fields as they are sent, since the server takes no blank name. */
export const named = (fields: Fields, { unnamed }: EditedCard): Fields =>
  typeof fields.name === "string" && !fields.name.trim() ? { ...fields, name: unnamed } : fields;
