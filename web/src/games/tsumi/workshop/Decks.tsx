import { randomId } from "../../../api/randomId";
import type { SetPage } from "../../../api/types";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Collapsible } from "../../../ui/Collapsible";
import { ConfirmButton } from "../../../ui/ConfirmButton";
import { attempt } from "../../../ui/Notices";
import { Page } from "../../../ui/Page";
import { useRedraw } from "../../../ui/useRedraw";
import { apiOfSet } from "../../../workshop/knownSets";
import { Heading, navigateInWorkshop } from "../../../workshop/navigation";
import { forgetDeck, type SavedDeck, savedDecks } from "../../../workshop/savedDecks";
import { deckApiOfSet } from "../api";
import { DeckBuilder } from "../decks/DeckBuilder";
import { deckName } from "../decks/deckName";
import { profile } from "../profile";
import type { Tsumi } from "../types";

const readyDecks = (page: SetPage<Tsumi>) => page.cards.decks;

export function Decks({ page, reload }: { page: SetPage<Tsumi>; reload(): void }) {
  const redraw = useRedraw();
  const open = (deck: string) => () => navigateInWorkshop({ set: page.set, deck });
  const saved = savedDecks().filter(({ set }) => set === page.set);
  const drop = (id: string) => attempt(apiOfSet(page.set).deleteCard("decks", id).then(reload));
  return (
    <Collapsible kind="decks" title={t("デッキ", "Decks")}>
      <Button kind="primary" onClick={open(randomId())}>
        {t("デッキを組む", "Build a deck")}
      </Button>
      {saved.length > 0 && <h3>{t("このブラウザに保存", "Saved in this browser")}</h3>}
      {saved.map((deck) => (
        <div key={deck.id} class="row spread">
          <Button onClick={open(deck.id)}>{deckName(deck)}</Button>
          <ConfirmButton
            label={t("削除する", "Delete")}
            onConfirm={() => {
              forgetDeck(deck.id);
              redraw();
            }}
          />
        </div>
      ))}
      {readyDecks(page).length > 0 && <h3>{t("できあいのデッキ", "Ready decks")}</h3>}
      {readyDecks(page).map(({ id, name, name_en }) => (
        <div key={id} class="row spread">
          <Button onClick={open(id)}>{t(name, name_en || name)}</Button>
          {page.yours && (
            <ConfirmButton label={t("削除する", "Delete")} onConfirm={() => drop(id)} />
          )}
        </div>
      ))}
    </Collapsible>
  );
}

export function DeckPage({ page, deck: id }: { page: SetPage<Tsumi>; deck: string }) {
  const back = { set: page.set };
  const ready = readyDecks(page).find((each) => each.id === id);
  // Copies of a set share their ready decks' ids, so the saved id includes the set's.
  const savedId = ready ? `${page.set} ${id}` : id;
  const name = ready ? t(ready.name, ready.name_en || ready.name) : "";
  const first = savedDecks().find((each) => each.id === savedId && !ready) ?? {
    id: savedId,
    set: page.set,
    name,
    deck: ready?.tiles ?? [],
  };

  async function addToSet(saved: SavedDeck) {
    const names = ready && saved.name === name ? ready : { name: deckName(saved), name_en: "" };
    const deck = {
      ...names,
      id: ready?.id ?? `deck-${saved.id.replace(/\W/g, "").slice(-8)}`,
      tiles: saved.deck,
    };
    if (!(await attempt(apiOfSet(page.set).saveCard("decks", deck)))) return;
    forgetDeck(saved.id);
    navigateInWorkshop(back);
  }
  return (
    <Page game={profile} kind="workshop">
      <main class="column">
        <Heading back={back}>{t("デッキを組む", "Build a deck")}</Heading>
        <DeckBuilder
          guide={page.guide}
          first={first}
          api={deckApiOfSet(apiOfSet(page.set))}
          finish={(saved, why) => (
            <div class="row even">
              {page.yours && (
                <Button whyDisabled={why} onClick={() => addToSet(saved)}>
                  {t("セットに入れる", "Put it in the set")}
                </Button>
              )}
              <Button kind="primary" onClick={() => navigateInWorkshop(back)}>
                {t("できた", "Done")}
              </Button>
            </div>
          )}
        />
      </main>
    </Page>
  );
}
