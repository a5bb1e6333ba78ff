import { useEffect, useRef, useState } from "preact/hooks";
import { change, hostOnly, Options, Reset } from "../lobby/options";
import { listOf, say } from "../shell/language";
import { useIfLoaded } from "../shell/loading";
import { Button } from "../shell/parts";
import type { RoomTable, SetupProps } from "../shell/table";
import type { DeckReport } from "../wire";
import { Chip } from "./Card";
import { DealOdds } from "./DealOdds";
import { guideOf, nameOf } from "./words";

/** While it is edited a deck passes through wrong sizes; it is sent whenever its size is right. */
export function RoleDeck({ table, onHold }: Omit<SetupProps, "tables">) {
  const saved = table.room.options.deck as string[];
  const [draft, setDraft] = useState<string[] | null>(null);
  useEffect(() => setDraft(null), [saved.join()]);
  const deck = draft ?? saved;

  const players = Math.max(table.room.players.length, table.room.fewest_seats);
  const needed = guideOf(table).deck_sizes[players - table.room.fewest_seats];
  const hold =
    deck.length === needed
      ? null
      : say(
          `役職カードを${needed}枚にしてください（いま${deck.length}枚）`,
          `${needed} role cards are needed, not ${deck.length}`,
        );
  useEffect(() => onHold(hold), [hold]);
  useEffect(() => {
    if (draft?.length === needed) change(table, "deck", draft);
  }, [draft, needed]);

  return (
    <>
      {hold && !draft && table.isHost && <Fitting {...{ table, deck, players }} />}
      <Options
        table={table}
        title={say(`役職カード（${deck.length}枚）`, `Role cards (${deck.length})`)}
      >
        {guideOf(table).roles.map((card) => {
          const copies = deck.filter((id) => id === card.id).length;
          const name = nameOf(card);
          return (
            <div key={card.id} class="option">
              <span class="row">
                <Chip table={table} id={card.id} />
                {name}
              </span>
              <span class="row">
                <Button
                  label={say(`${name}を減らす`, `One ${name} fewer`)}
                  why={
                    hostOnly(table) ||
                    (copies === 0 && say("もう1枚もありません", "None is left in the deck"))
                  }
                  onClick={() => setDraft(deck.filter((_, at) => at !== deck.indexOf(card.id)))}
                >
                  −
                </Button>
                {copies}
                <Button
                  label={say(`${name}を増やす`, `One ${name} more`)}
                  why={
                    hostOnly(table) ||
                    (copies === card.copies && say("箱にこれ以上ありません", "The box has no more"))
                  }
                  onClick={() => setDraft([...deck, card.id])}
                >
                  +
                </Button>
              </span>
            </div>
          );
        })}
        {!hold && <DealOdds {...{ table, deck, players }} />}
        <Reset table={table} name="deck" onReset={() => setDraft(null)} />
      </Options>
    </>
  );
}

/** When someone joins or leaves: the least change that fits the host's deck to the table. */
function Fitting({ table, deck, players }: { table: RoomTable; deck: string[]; players: number }) {
  const fitted = useIfLoaded(
    () => table.ask<DeckReport>("POST", "/deck-check", { deck, players }),
    `${deck} ${players}`,
  )?.fitted;
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: "center" });
  }, [!fitted]);
  if (!fitted) return null;
  const copies = (cards: string[], id: string) => cards.filter((each) => each === id).length;
  const changes = guideOf(table).roles.flatMap((card) => {
    const more = copies(fitted, card.id) - copies(deck, card.id);
    return more === 0 ? [] : `${nameOf(card)} ${more > 0 ? "+" : "−"}${Math.abs(more)}`;
  });
  const fits = fitted.length === guideOf(table).deck_sizes[players - table.room.fewest_seats];
  return (
    <div ref={panel} class="panel column fitting" role="status">
      <p>
        {fits
          ? say(`${players}人用にするには：`, `To suit ${players} players: `) + listOf(changes)
          : say(
              `${players}人であそぶには、このセットの役職カードが足りません。`,
              `This set has too few role cards for ${players} players.`,
            )}
      </p>
      {fits && (
        <Button kind="primary" onClick={() => change(table, "deck", fitted)}>
          {say("そのとおりにする", "Change the deck so")}
        </Button>
      )}
    </div>
  );
}
