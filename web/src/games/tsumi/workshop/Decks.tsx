import { randomId } from "../../../api/randomId";
import type { SetPage } from "../../../api/types";
import { verbatim } from "../../../i18n/furigana";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Collapsible } from "../../../ui/Collapsible";
import { attempt } from "../../../ui/Notices";
import { deleteCard, deleteDeck } from "../../../workshop/deleting";
import { navigateInWorkshop } from "../../../workshop/navigation";
import { deckName, deletedDecks, restoreDeck, savedDecks } from "../../../workshop/savedDecks";
import type { Tsumi } from "../types";

export function Decks({ page, reload }: { page: SetPage<Tsumi>; reload(): void }) {
  const open = (deck: string) => () => navigateInWorkshop({ set: page.set, deck });
  const saved = savedDecks().filter(({ set }) => set === page.set);
  const deleted = deletedDecks().filter(({ set }) => set === page.set);
  const ready = page.cards.decks.map(({ id, name, name_en }) => ({
    id,
    name: t(name, name_en || name),
  }));
  return (
    <Collapsible kind="decks" title={t("デッキ", "Decks")}>
      <Button kind="primary" onClick={open(randomId())}>
        {t("デッキを組む", "Build a deck")}
      </Button>
      {saved.length > 0 && <h3>{t("このブラウザに保存", "Saved in this browser")}</h3>}
      {saved.map((deck) => (
        <div key={deck.id} class="row spread">
          <Button onClick={open(deck.id)}>{verbatim(deckName(deck))}</Button>
          <Button onClick={() => deleteDeck(deck)}>{t("削除する", "Delete")}</Button>
        </div>
      ))}
      {ready.length > 0 && <h3>{t("構築済みデッキ", "Ready decks")}</h3>}
      {ready.map((deck) => (
        <div key={deck.id} class="row spread">
          <Button onClick={open(deck.id)}>{deck.name}</Button>
          {page.yours && (
            <Button onClick={() => attempt(deleteCard(page.set, "decks", deck).then(reload))}>
              {t("削除する", "Delete")}
            </Button>
          )}
        </div>
      ))}
      {deleted.length > 0 && <h3>{t("削除したデッキ", "Deleted decks")}</h3>}
      {deleted.map((deck) => (
        <div key={deck.id} class="row spread">
          <span>{verbatim(deckName(deck))}</span>
          <Button onClick={() => restoreDeck(deck.id)}>{t("もとに戻す", "Restore")}</Button>
        </div>
      ))}
    </Collapsible>
  );
}
