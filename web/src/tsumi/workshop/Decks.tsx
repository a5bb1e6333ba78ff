import { useState } from "preact/hooks";
import { freshId } from "../../shell/api";
import { say } from "../../shell/language";
import { attempt } from "../../shell/Notices";
import { Page } from "../../shell/Page";
import { Button, Confirmed, Fold } from "../../shell/parts";
import { stillTable } from "../../study/stage";
import type { SetPage, TileSet } from "../../wire";
import { forgetDeck, type SavedDeck, savedDecks } from "../../workshop/decks";
import { Heading, visit } from "../../workshop/parts";
import { askOfSet } from "../../workshop/shelf";
import { tsumi } from "..";
import { Builder } from "../decks/Builder";
import { deckName } from "../decks/words";

const readyDecks = (page: SetPage) => (page.cards as TileSet).decks;

export function Decks({ page, reload }: { page: SetPage; reload(): void }) {
  const [, redraw] = useState({});
  const open = (deck: string) => () => visit({ set: page.set, deck });
  const saved = savedDecks().filter(({ set }) => set === page.set);
  const drop = (id: string) =>
    attempt(askOfSet(page.set, "DELETE", `/cards/decks/${encodeURIComponent(id)}`).then(reload));
  return (
    <Fold kind="decks" title={say("デッキ", "Decks")}>
      <Button kind="primary" onClick={open(freshId())}>
        {say("デッキを組む", "Build a deck")}
      </Button>
      {saved.length > 0 && <h3>{say("このブラウザに保存", "Saved in this browser")}</h3>}
      {saved.map((deck) => (
        <div key={deck.id} class="row spread">
          <Button onClick={open(deck.id)}>{deckName(deck)}</Button>
          <Confirmed
            label={say("削除する", "Delete")}
            onSure={() => {
              forgetDeck(deck.id);
              redraw({});
            }}
          />
        </div>
      ))}
      {readyDecks(page).length > 0 && <h3>{say("できあいのデッキ", "Ready decks")}</h3>}
      {readyDecks(page).map(({ id, name, name_en }) => (
        <div key={id} class="row spread">
          <Button onClick={open(id)}>{say(name, name_en || name)}</Button>
          {page.yours && <Confirmed label={say("削除する", "Delete")} onSure={() => drop(id)} />}
        </div>
      ))}
    </Fold>
  );
}

export function DeckPage({ page, deck: id }: { page: SetPage; deck: string }) {
  const back = { set: page.set };
  const ready = readyDecks(page).find((each) => each.id === id);
  // A ready deck's id may be in many sets, and a saved deck's is in one.
  const savedId = ready ? `${page.set} ${id}` : id;
  const name = ready ? say(ready.name, ready.name_en || ready.name) : "";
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
    if (!(await attempt(askOfSet(page.set, "PUT", "/cards/decks", deck)))) return;
    forgetDeck(saved.id);
    visit(back);
  }
  return (
    <Page screens={tsumi} kind="workshop">
      <main class="column">
        <Heading back={back}>{say("デッキを組む", "Build a deck")}</Heading>
        <Builder
          table={stillTable(page.guide, [])}
          first={first}
          ask={(path, body) => askOfSet(page.set, "POST", path, body)}
          finish={(saved, why) => (
            <div class="row even">
              {page.yours && (
                <Button why={why} onClick={() => addToSet(saved)}>
                  {say("セットに入れる", "Put it in the set")}
                </Button>
              )}
              <Button kind="primary" onClick={() => visit(back)}>
                {say("できた", "Done")}
              </Button>
            </div>
          )}
        />
      </main>
    </Page>
  );
}
