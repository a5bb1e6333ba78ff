import { useState } from "preact/hooks";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { DeckBox } from "../lobby/DeckBox";
import { coverOf } from "../text/decks";
import type { TsumiGuide } from "../types";
import { chooseDeck, chosenDeck } from "./progress";

type ReadyDeck = TsumiGuide["decks"][number];

export const readyDeckName = ({ name, name_en }: ReadyDeck) => t(name, name_en || name);

/** Chooses the ready deck that the player takes up the ladder. */
export function DeckChooser({ guide }: { guide: TsumiGuide }) {
  const [isChoosing, setChoosing] = useState(false);
  const chosen = guide.decks.find(({ id }) => id === chosenDeck());
  const cover = ({ tiles, id }: ReadyDeck) => coverOf(guide, tiles, id);
  const title = t("あなたのデッキ", "Your deck");
  return (
    <div class="row deck-choice">
      {chosen && (
        <Button kind="deck-box" onClick={() => setChoosing(true)}>
          <DeckBox name={`${readyDeckName(chosen)} ▾`} cover={cover(chosen)}>
            <small>{title}</small>
          </DeckBox>
        </Button>
      )}
      {isChoosing && (
        <Dialog title={title} onClose={() => setChoosing(false)}>
          <div class="deck-boxes">
            {guide.decks.map((deck) => (
              <Button
                key={deck.id}
                kind="deck-box"
                pressed={deck === chosen}
                onClick={() => {
                  chooseDeck(deck.id);
                  setChoosing(false);
                }}
              >
                <DeckBox name={readyDeckName(deck)} cover={cover(deck)} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
