import { useLayoutEffect, useState } from "preact/hooks";
import { randomId } from "../../../api/randomId";
import type { SetPage } from "../../../api/types";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { attempt } from "../../../ui/Notices";
import { Page } from "../../../ui/Page";
import { apiOfSet } from "../../../workshop/knownSets";
import { Heading, navigateInWorkshop, replaceRoute } from "../../../workshop/navigation";
import {
  deckName,
  forgetDeck,
  holdDeck,
  type SavedDeck,
  savedDeck,
} from "../../../workshop/savedDecks";
import { usePlay } from "../../../workshop/usePlay";
import { deckApiOfSet } from "../api";
import { DeckBuilder } from "../decks/DeckBuilder";
import { profile } from "../profile";
import type { Tsumi } from "../types";

type ReadyDeck = SetPage<Tsumi>["cards"]["decks"][number];

const nameOf = ({ name, name_en }: ReadyDeck) => t(name, name_en || name);

export function DeckPage({ page, deck: id }: { page: SetPage<Tsumi>; deck: string }) {
  const ready = page.cards.decks.find((each) => each.id === id);
  // Each variant of a ready deck is a saved deck of its own.
  const first: SavedDeck = ready
    ? { id: randomId(), set: page.set, name: nameOf(ready), deck: ready.tiles, from: id }
    : (savedDeck(id) ?? { id, set: page.set, name: "", deck: [] });
  return (
    <Page game={profile} kind="workshop">
      <main class="column">
        <Heading back={{ set: page.set }}>{t("デッキを組む", "Build a deck")}</Heading>
        <DeckBuilder
          guide={page.guide}
          first={first}
          api={deckApiOfSet(apiOfSet(page.set))}
          finish={(saved, why) => <Finish page={page} saved={saved} why={why} />}
        />
      </main>
    </Page>
  );
}

function Finish(props: { page: SetPage<Tsumi>; saved: SavedDeck; why: string | false }) {
  const { page, saved, why } = props;
  const back = { set: page.set };
  const { play } = usePlay(page);
  const [newId] = useState(() => `deck-${randomId().slice(-8)}`); // Sent twice, it makes one deck.
  const isSaved = !!savedDeck(saved.id);
  const original = page.cards.decks.find(({ id }) => id === saved.from);
  useLayoutEffect(() => {
    // So that a reload opens the deck that is being built, not the one that it began as.
    const deck = isSaved ? saved.id : (saved.from ?? saved.id);
    replaceRoute({ ...back, deck });
    holdDeck(why ? null : saved.id);
  }, [saved.id, isSaved, why]);

  async function putInSet(names: Omit<ReadyDeck, "tiles">) {
    const deck = { ...names, tiles: saved.deck };
    if (!(await attempt(apiOfSet(page.set).saveCard("decks", deck)))) return;
    forgetDeck(saved.id);
    navigateInWorkshop(back);
  }
  const unchanged =
    !isSaved && original && t("もうセットに入っています", "It is in the set already");
  return (
    <>
      {page.yours && (
        <div class="row even">
          <Button
            kind="small"
            whyDisabled={why || unchanged}
            onClick={() => putInSet({ id: newId, name: deckName(saved), name_en: "" })}
          >
            {t("セットに入れる", "Put it in the set")}
          </Button>
          {original && isSaved && (
            <Button kind="small" whyDisabled={why} onClick={() => putInSet(original)}>
              {t(`「${nameOf(original)}」と置きかえる`, `Replace “${nameOf(original)}”`)}
            </Button>
          )}
        </div>
      )}
      <div class="row even">
        <Button whyDisabled={why} onClick={() => play(saved.deck)}>
          {t("このデッキであそぶ", "Play with this deck")}
        </Button>
        <Button kind="primary" onClick={() => navigateInWorkshop(back)}>
          {t("できた", "Done")}
        </Button>
      </div>
    </>
  );
}
