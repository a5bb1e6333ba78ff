import { useState } from "preact/hooks";
import { listOf } from "../i18n/format";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { attempt } from "../ui/Notices";
import { deleteCard } from "./deleting";
import { navigateInWorkshop } from "./navigation";
import { newCardId } from "./newCard";
import { deckName, savedDecks } from "./savedDecks";
import { discardEdit, saveChanges, sendUnsaved } from "./saving";
import type { CardEditing } from "./useCardEditing";

const USERS_LISTED = 8;

export function CardActions({ editing, whyNot }: { editing: CardEditing; whyNot: string | false }) {
  const { card, edited, state, status } = editing;
  const { set, pile } = edited;
  const [copyId] = useState(newCardId); // So that tapping twice makes one copy.
  const name = card.name.trim() || edited.unnamed;

  function duplicate() {
    saveChanges({ ...edited, card: { ...card, name, id: copyId }, isNew: true }, { name });
    navigateInWorkshop({ set, card: copyId });
  }
  async function remove() {
    await sendUnsaved(); // So that undoing brings back the last change too.
    if (!(await attempt(deleteCard(set, pile, { id: card.id, name })))) return;
    discardEdit(editing.id);
    navigateInWorkshop({ set });
  }
  if (status === "untouched") return null;
  const decks = savedDecks().filter((each) => each.set === set && each.deck.includes(card.id));
  const users = [...(state?.used_by ?? []), ...decks.map(deckName)];
  const listed = verbatim(listOf(users.slice(0, USERS_LISTED)) + (users[USERS_LISTED] ? "…" : ""));
  const label = t("削除する", "Delete");
  return (
    <div class="choices">
      <Button whyDisabled={whyNot} onClick={duplicate}>
        {t("コピーをつくる", "Duplicate")}
      </Button>
      {users.length > 0 ? (
        <ConfirmButton
          label={label}
          consequence={t(
            `このカードを使っているデッキやカードがあります：${listed}。削除すると、直すまで使えなくなります。`,
            `These decks and cards use it, and will need mending: ${listed}.`,
          )}
          onConfirm={remove}
        />
      ) : (
        <Button
          whyDisabled={!state && t("まだ読みこんでいません", "It has not loaded yet")}
          onClick={remove}
        >
          {label}
        </Button>
      )}
    </div>
  );
}
