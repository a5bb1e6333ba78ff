import { useLayoutEffect, useState } from "preact/hooks";
import type { CardState } from "../api/types";
import { useRedraw } from "../ui/useRedraw";
import type { AnyCard } from "./editorPlugin";
import { apiOfSet } from "./knownSets";
import { isUploading, obstacleTo, saveChanges, watchSaving } from "./saving";
import { type EditedCard, editId, type Fields, isSame, unsavedEdit, without } from "./unsavedEdits";

export type CardEditing = ReturnType<typeof useCardEditing>;

interface Known {
  edited: EditedCard;
  state: CardState | null;
  /** Each field as it was typed and as it was then stored, which may be trimmed or tidied. */
  typed: Record<string, [typed: unknown, stored: unknown]>;
  /** Counts what the server was asked or has said, so that a late answer can be ignored. */
  news: number;
}

/** The card as the server has it, with this browser's unsaved changes on top. */
export function useCardEditing(first: EditedCard) {
  const redraw = useRedraw();
  const id = editId(first);
  const [known] = useState<Known>({
    edited: first,
    state: null,
    typed: first.isNew ? { name: ["", first.unnamed] } : {},
    news: 0,
  });
  const isNew = () => unsavedEdit(id)?.isNew ?? known.edited.isNew;

  function take(state: CardState, isStored: boolean) {
    known.state = state;
    if (state.card && isStored)
      known.edited = { ...known.edited, card: state.card as AnyCard, isNew: false };
  }
  /** Asks how the card stands. A new one is only previewed, so it leaves nothing behind. */
  async function refresh() {
    const [asked, { set, pile, card }] = [++known.news, known.edited];
    const start = isNew() ? { ...card } : null;
    const state = await apiOfSet(set)
      .editCard(pile, card.id, { old: {}, new: {}, start })
      .catch(() => null);
    if (state && asked === known.news) take(state, !start);
    redraw();
  }
  function change(changes: Fields) {
    saveChanges(known.edited, changes);
    known.edited = { ...known.edited, isNew: false }; // From here on, the edit says if it is new.
  }

  useLayoutEffect(() => {
    const stop = watchSaving((answer) => {
      if (answer?.edit.id === id) {
        const { sent, state } = answer;
        const stored: Fields = { ...state.card };
        known.news++;
        take(state, true);
        for (const [name, value] of Object.entries(without(sent, state.conflicts)))
          known.typed[name] = [value, stored[name]];
      }
      redraw();
    });
    // Another tab shares the unsaved edits. When it has stored this card's, the card is read again.
    const onStorage = ({ oldValue, newValue }: StorageEvent) =>
      oldValue?.includes(id) && !newValue?.includes(id) ? refresh() : redraw();
    addEventListener("storage", onStorage);
    refresh();
    return () => {
      stop();
      removeEventListener("storage", onStorage);
    };
  }, []);

  const unsaved = unsavedEdit(id);
  const stored: Fields = { ...known.edited.card };
  const asTyped = Object.entries(known.typed)
    .filter(([name, [, value]]) => isSame(stored[name], value))
    .map(([name, [typed]]) => [name, typed]);
  const card: AnyCard = { ...stored, ...Object.fromEntries(asTyped), ...unsaved?.new };
  const isDeleted = !isNew() && known.state?.card === null;
  const obstacle = isDeleted ? ({ kind: "deleted" } as const) : unsaved && obstacleTo(unsaved);
  const isBusy = !!unsaved || isUploading(id);
  return {
    id,
    card,
    edited: known.edited,
    state: known.state,
    unsaved,
    obstacle,
    status: obstacle ? "stuck" : isBusy ? "saving" : isNew() ? "untouched" : "saved",
    change,
    refresh,
  } as const;
}
