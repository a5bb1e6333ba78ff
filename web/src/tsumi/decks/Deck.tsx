import { useState } from "preact/hooks";
import { roomSetOf } from "../../lobby/Sets";
import { call, freshId, roomPath } from "../../shell/api";
import { Choice } from "../../shell/fields";
import { say } from "../../shell/language";
import { useIfLoaded } from "../../shell/loading";
import { Button, Sheet, Source } from "../../shell/parts";
import type { RoomTable } from "../../shell/table";
import type { DeckChoice } from "../../wire";
import { isSameDeck, type SavedDeck, savedDecks } from "../../workshop/decks";
import { knownSets, setName } from "../../workshop/shelf";
import { guideOf, tileOf } from "../words";
import { deckName } from "./words";

interface Offer {
  shown: string;
  /** A ready deck's id, the tiles, or null for the set's starter. */
  deck: unknown;
  /** Where it is not the room's. */
  set?: string | undefined;
  saved?: SavedDeck;
}

/** One player's deck in the lobby. `owner` is their name, unless it is plainly "you". */
export function Deck(props: { table: RoomTable; choice: DeckChoice; owner: string | null }) {
  const { table, choice, owner } = props;
  const [building, build] = useState<SavedDeck | null>(null);
  const { decks } = guideOf(table);
  const roomSet = roomSetOf(table)?.id ?? "tsumi";
  const set = table.room.sets.find(({ member }) => member === choice.member)?.id;
  const starter = decks[table.room.players.indexOf(choice.member) % decks.length];
  const deck = choice.deck ?? (set ? null : starter?.id);

  const offers = offersAt(table, roomSet);
  const isChosen = (offer: Offer) =>
    offer.set === set &&
    (Array.isArray(deck) && Array.isArray(offer.deck)
      ? isSameDeck(deck, offer.deck)
      : deck === offer.deck);
  const chosen = offers.find(isChosen) ?? { shown: say("自作", "Own list"), deck, set };
  if (!offers.includes(chosen)) offers.push(chosen);
  const choose = (offer: Pick<Offer, "deck" | "set">) =>
    table.ask("PUT", `/members/${choice.member}/deck`, { deck: offer.deck, set: offer.set });

  const tiles = Array.isArray(deck) ? deck : decks.find(({ id }) => id === deck)?.tiles;
  const isOurs = !set && tiles?.every((id) => tileOf(table, id)?.label === "stand-in");

  function openBuilder() {
    const fresh = { id: freshId(), set: roomSet, name: "", deck: (!set && tiles) || [] };
    build((!set && chosen.saved) || fresh);
  }
  return (
    <>
      <div class="row deck-choice">
        <Choice value={chosen} among={offers.map((each) => [each, each.shown])} onChange={choose}>
          {owner ? say(`${owner}のデッキ`, `${owner}'s deck`) : say("あなたのデッキ", "Your deck")}{" "}
          {isOurs && <Source of="stand-in" />}
        </Choice>
        <Button kind="tool" icon="notebook" onClick={openBuilder}>
          {say("組む", "Build")}
        </Button>
      </div>
      {building && (
        <Sheet title={say("デッキを組む", "Build a deck")} onClose={() => build(null)}>
          <Building
            table={table}
            first={building}
            onUse={async (tiles) => (await choose({ deck: tiles })) && build(null)}
          />
        </Sheet>
      )}
    </>
  );
}

function offersAt(table: RoomTable, roomSet: string): Offer[] {
  const savedOf = (set: string) => savedDecks().filter((each) => each.set === set);
  const others = table.room.own_sets ? [...knownSets("tsumi"), { id: "tsumi", name: "" }] : [];
  return [
    ...guideOf(table).decks.map(({ id, name, name_en }) => ({
      shown: say(name, name_en || name),
      deck: id,
    })),
    ...savedOf(roomSet).map((saved) => ({ shown: deckName(saved), deck: saved.deck, saved })),
    ...others
      .filter(({ id }) => id !== roomSet)
      .flatMap((set) => [
        { shown: setName(set), deck: null, set: set.id },
        ...savedOf(set.id).map((saved) => ({
          shown: `${setName(set)}: ${deckName(saved)}`,
          deck: saved.deck,
          set: set.id,
        })),
      ]),
  ];
}

function Building(props: { table: RoomTable; first: SavedDeck; onUse(deck: string[]): void }) {
  const { table, first, onUse } = props;
  const loaded = useIfLoaded(() => import("./Builder"));
  return (
    loaded && (
      <loaded.Builder
        table={table}
        first={first}
        ask={(path, body) => call("POST", roomPath(table.card.room) + path, body)}
        finish={(deck, why) => (
          <Button kind="primary" why={why} onClick={() => onUse(deck.deck)}>
            {say("このデッキであそぶ", "Play with this deck")}
          </Button>
        )}
      />
    )
  );
}
