// Deleting asks no question. It offers to undo instead.
import { Refused } from "../api/Refused";
import type { PileName } from "../api/types";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import { attempt, notify, offerUndo } from "../ui/Notices";
import { apiOfSet, markDeleted } from "./knownSets";
import { navigateInWorkshop, reloadSet } from "./navigation";
import { deckName, forgetDeck, restoreDeck, type SavedDeck } from "./savedDecks";

const deleted = (name: string) => t(`「${verbatim(name)}」を削除しました`, `Deleted “${name}”`);

export async function deleteCard(set: string, pile: PileName, card: { id: string; name: string }) {
  const api = apiOfSet(set);
  const answer = await api.deleteCard(pile, card.id);
  async function undo() {
    const change = (await api.history()).changes.find(({ cards }) =>
      cards.some(({ id, what }) => id === card.id && what === "deleted"),
    );
    if (change) await api.undo(change.number);
    reloadSet();
  }
  offerUndo(deleted(card.name), () => attempt(undo()));
  return answer;
}

export async function deleteSet(set: string, name: string): Promise<void> {
  await apiOfSet(set)
    .delete()
    .catch((error) => {
      // If the first answer was lost, the request that is sent again finds the set gone.
      if (!(error instanceof Refused && error.code === "not-kept")) throw error;
    });
  markDeleted(set);
  navigateInWorkshop({ sets: "" });
  offerUndo(deleted(name), () => attempt(restoreSet(set)));
}

export async function restoreSet(set: string): Promise<void> {
  await apiOfSet(set).restore();
  notify(t("もとに戻しました", "Restored"), "info");
  navigateInWorkshop({ set });
  reloadSet();
}

export function deleteDeck(deck: SavedDeck): void {
  forgetDeck(deck.id);
  offerUndo(deleted(deckName(deck)), () => restoreDeck(deck.id));
}
