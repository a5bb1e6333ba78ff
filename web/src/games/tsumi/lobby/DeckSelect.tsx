import { useState } from "preact/hooks";
import { randomId } from "../../../api/randomId";
import type { DeckChoice } from "../../../api/types";
import { t } from "../../../i18n/language";
import { roomSetOf } from "../../../room/lobby/SetOptions";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { useOptionalLoad } from "../../../ui/loading";
import { attempt } from "../../../ui/Notices";
import { SourceLabel } from "../../../ui/SourceLabel";
import { useChoice } from "../../../ui/useChoice";
import { knownSets, setName } from "../../../workshop/knownSets";
import { deckName, isSameDeck, type SavedDeck, savedDecks } from "../../../workshop/savedDecks";
import { useStorageChanges } from "../../../workshop/useStorageChanges";
import { deckApiOfRoom } from "../api";
import { tileOf } from "../lookup";
import { profile } from "../profile";
import { type Cover, coverOf } from "../text/decks";
import type { TsumiRoomSession } from "../types";
import { DeckBox } from "./DeckBox";

interface Offer {
  shown: string;
  /** A ready deck's id, the tiles, or null for the set's starter. */
  deck: DeckChoice["deck"];
  /** The deck's set, if that is not the room's. */
  set?: string | undefined;
  saved?: SavedDeck;
}

/** Chooses one player's deck. `owner` is their name, or null to say "your deck". */
export function DeckSelect(props: {
  session: TsumiRoomSession;
  choice: DeckChoice;
  owner: string | null;
}) {
  const { session, choice, owner } = props;
  const [building, build] = useState<SavedDeck | null>(null);
  const [isChoosing, setChoosing] = useState(false);
  useStorageChanges();
  const { decks } = session.guide;
  const roomSet = roomSetOf(session)?.id ?? profile.name;
  const set = session.room.sets.find(({ member }) => member === choice.member)?.id;
  const starter = decks[session.room.players.indexOf(choice.member) % decks.length];
  const deck = choice.deck ?? (set ? null : (starter?.id ?? null));

  const offers = offersAt(session, roomSet);
  const isChosen = (offer: Offer) =>
    offer.set === set &&
    (Array.isArray(deck) && Array.isArray(offer.deck)
      ? isSameDeck(deck, offer.deck)
      : deck === offer.deck);
  const chosen = offers.find(isChosen) ?? { shown: t("自作", "Own list"), deck, set };
  if (!offers.includes(chosen)) offers.push(chosen);
  const choose = (offer: Pick<Offer, "deck" | "set">) =>
    attempt(session.api.chooseDeck(choice.member, { deck: offer.deck, set: offer.set }));
  const [shown, pick] = useChoice(chosen, choose);

  const tiles = tilesOf(session, deck);
  const isOurs = !set && tiles?.every((id) => tileOf(session.guide, id)?.label === "stand-in");
  const whose = owner ? t(`${owner}のデッキ`, `${owner}'s deck`) : t("あなたのデッキ", "Your deck");

  function openBuilder() {
    const fresh = { id: randomId(), set: roomSet, name: "", deck: (!set && tiles) || [] };
    build((!set && chosen.saved) || fresh);
  }
  return (
    <>
      <div class="row deck-choice">
        <Button kind="deck-box" onClick={() => setChoosing(true)}>
          <DeckBox name={`${shown.shown} ▾`} cover={coverAt(session, shown)}>
            <small>
              {whose} {isOurs && <SourceLabel of="stand-in" />}
            </small>
          </DeckBox>
        </Button>
        <Button kind="tool" icon="notebook" onClick={openBuilder}>
          {t("組む", "Build")}
        </Button>
      </div>
      {isChoosing && (
        <Dialog title={whose} onClose={() => setChoosing(false)}>
          <div class="deck-boxes">
            {offers.map((offer, at) => (
              <Button
                key={at}
                kind="deck-box"
                pressed={offer === chosen}
                onClick={() => {
                  setChoosing(false);
                  pick(offer);
                }}
              >
                <DeckBox name={offer.shown} cover={coverAt(session, offer)} />
              </Button>
            ))}
          </div>
        </Dialog>
      )}
      {building && (
        <Dialog title={t("デッキを組む", "Build a deck")} onClose={() => build(null)}>
          <LazyBuilder
            session={session}
            first={building}
            onUse={async (tiles) => (await choose({ deck: tiles })) && build(null)}
          />
        </Dialog>
      )}
    </>
  );
}

const tilesOf = ({ guide }: TsumiRoomSession, deck: Offer["deck"]) =>
  Array.isArray(deck) ? deck : guide.decks.find(({ id }) => id === deck)?.tiles;

function coverAt(session: TsumiRoomSession, { deck, set }: Offer): Cover {
  // The room's guide knows no tile of another set.
  if (set)
    return { yokai: [], plan: t("自分のセットから持ちこむ", "Brought from a set of your own") };
  return coverOf(session.guide, tilesOf(session, deck) ?? [], typeof deck === "string" ? deck : "");
}

function offersAt(session: TsumiRoomSession, roomSet: string): Offer[] {
  const savedOf = (set: string) => savedDecks().filter((each) => each.set === set);
  const others = session.room.own_sets
    ? [...knownSets(profile.name), { id: profile.name, name: "" }]
    : [];
  return [
    ...session.guide.decks.map(({ id, name, name_en }) => ({
      shown: t(name, name_en || name),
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

function LazyBuilder(props: {
  session: TsumiRoomSession;
  first: SavedDeck;
  onUse(deck: string[]): void;
}) {
  const { session, first, onUse } = props;
  const loaded = useOptionalLoad(() => import("../decks/DeckBuilder"));
  return (
    loaded && (
      <loaded.DeckBuilder
        guide={session.guide}
        first={first}
        api={deckApiOfRoom(session.api)}
        finish={(deck, why) => (
          <Button kind="primary" whyDisabled={why} onClick={() => onUse(deck.deck)}>
            {t("このデッキであそぶ", "Play with this deck")}
          </Button>
        )}
      />
    )
  );
}
