import { useEffect, useRef } from "preact/hooks";
import { useVisitState } from "../../../app/storage";
import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { hostOnly, OptionGroup, ResetOption, setOptions } from "../../../room/lobby/options";
import { roomSetOf } from "../../../room/lobby/SetOptions";
import { Button } from "../../../ui/Button";
import { useOptionalLoad } from "../../../ui/loading";
import { attempt } from "../../../ui/Notices";
import type { SetupProps } from "../../gameUi";
import { Chip } from "../cards/Card";
import { nameOf } from "../text/names";
import type { Kemono, KemonoRoomSession } from "../types";
import { DealOdds } from "./DealOdds";

/** Edits the role deck. A draft stays local until it has the right size, and is then sent. */
export function RoleDeck({ session, onBlocked }: Omit<SetupProps<Kemono>, "sessions">) {
  const saved = session.room.options.deck;
  const [draft, setDraft] = useVisitState<string[] | null>(
    `role deck ${roomSetOf(session)?.digest}`,
    null,
  );
  const deck = (session.isHost && draft) || saved;

  const players = Math.max(session.room.players.length, session.room.fewest_seats);
  const needed = session.guide.deck_sizes[players - session.room.fewest_seats];
  const blocked =
    deck.length === needed
      ? null
      : t(
          `役職カードを${needed}枚にしてください（いま${deck.length}枚）`,
          `${needed} role cards are needed, not ${deck.length}`,
        );
  useEffect(() => onBlocked(blocked), [blocked]);
  useEffect(() => {
    if (!session.isHost || draft?.length !== needed) return;
    // Saved or not, the room's deck is shown afterwards, unless the host has edited further.
    setOptions(session, { deck: draft }).then(() =>
      setDraft((latest) => (latest === draft ? null : latest)),
    );
  }, [draft, needed]);

  return (
    <>
      {blocked && !draft && session.isHost && <ResizeSuggestion {...{ session, deck, players }} />}
      <OptionGroup
        session={session}
        title={t(`役職カード（${deck.length}枚）`, `Role cards (${deck.length})`)}
      >
        {session.guide.roles.map((card) => {
          const copies = deck.filter((id) => id === card.id).length;
          const name = nameOf(card);
          return (
            <div key={card.id} class="option">
              <span class="row">
                <Chip guide={session.guide} id={card.id} />
                {name}
              </span>
              <span class="row">
                <Button
                  label={t(`${name}を減らす`, `One ${name} fewer`)}
                  repeats
                  whyDisabled={
                    hostOnly(session) ||
                    (copies === 0 && t("もう1枚もありません", "None is left in the deck"))
                  }
                  onClick={() => setDraft(deck.filter((_, at) => at !== deck.indexOf(card.id)))}
                >
                  −
                </Button>
                {copies}
                <Button
                  label={t(`${name}を増やす`, `One ${name} more`)}
                  repeats
                  whyDisabled={
                    hostOnly(session) ||
                    (copies === card.copies && t("箱にこれ以上ありません", "The box has no more"))
                  }
                  onClick={() => setDraft([...deck, card.id])}
                >
                  +
                </Button>
              </span>
            </div>
          );
        })}
        {!blocked && <DealOdds {...{ session, deck, players }} />}
        <ResetOption session={session} name="deck" onReset={() => setDraft(null)} />
      </OptionGroup>
    </>
  );
}

/** Offers the smallest change that fits the host's deck to a new number of players. */
function ResizeSuggestion({
  session,
  deck,
  players,
}: {
  session: KemonoRoomSession;
  deck: string[];
  players: number;
}) {
  const fitted = useOptionalLoad(
    () => attempt(session.api.checkDeck(deck, players)),
    `${deck} ${players}`,
  )?.fitted;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "center" });
  }, [!fitted]);
  if (!fitted) return null;
  const copies = (cards: string[], id: string) => cards.filter((each) => each === id).length;
  const changes = session.guide.roles.flatMap((card) => {
    const more = copies(fitted, card.id) - copies(deck, card.id);
    return more === 0 ? [] : `${nameOf(card)} ${more > 0 ? "+" : "−"}${Math.abs(more)}`;
  });
  const fits = fitted.length === session.guide.deck_sizes[players - session.room.fewest_seats];
  return (
    <div ref={panel} class="panel column fitting" role="status">
      <p>
        {fits
          ? t(`${players}人用にするには：`, `To suit ${players} players: `) + listOf(changes)
          : t(
              `${players}人であそぶには、このセットの役職カードが足りません。`,
              `This set has too few role cards for ${players} players.`,
            )}
      </p>
      {fits && (
        <Button kind="primary" onClick={() => setOptions(session, { deck: fitted })}>
          {t("そのとおりにする", "Change the deck so")}
        </Button>
      )}
    </div>
  );
}
