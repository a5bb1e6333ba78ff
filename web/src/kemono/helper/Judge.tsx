import { useState } from "preact/hooks";
import { call } from "../../shell/api";
import { Choice, Field, Tick } from "../../shell/fields";
import { headline } from "../../shell/headline";
import { listOf, say } from "../../shell/language";
import { useKept } from "../../shell/memory";
import { attempt } from "../../shell/Notices";
import { Button, Sheet } from "../../shell/parts";
import { seatName, type Table } from "../../shell/table";
import { stillTable } from "../../study/stage";
import type { GameCard, Reveal } from "../../wire";
import { Chip } from "../Card";
import { Hands, summary } from "../Reveal";
import { CardChooser } from "../Statements";
import { cardName, guideOf } from "../words";

interface Player {
  name: string;
  hand: string[];
  /** Undefined until it is entered; null is an abstention. */
  vote?: number | null;
}

export function Judge({ card, players: size }: { card: GameCard; players: number }) {
  const [players, setPlayers] = useKept<Player[]>(
    `hands ${size}`,
    Array(size).fill({ name: "", hand: [] }),
  );
  const [ringCountsCows, setRingCountsCows] = useState(false);
  const [choosing, choose] = useState<number | null>(null);
  const [reveal, setReveal] = useState<Reveal>();

  const numbered = (seat: number) => say(`プレイヤー${seat + 1}`, `Player ${seat + 1}`);
  const table = stillTable(
    card.guide,
    players.map(({ name }, seat) => name.trim() || numbered(seat)),
  );
  const edit = (seat: number, change: Partial<Player>) =>
    setPlayers(players.map((player, at) => (at === seat ? { ...player, ...change } : player)));
  const lacking = players.findIndex(({ hand }) => hand.length === 0);
  const unvoted = players.findIndex(({ vote }) => vote === undefined);
  const why =
    (lacking >= 0 &&
      say(
        `${seatName(table, lacking)}の手札を入れてください`,
        `Enter ${seatName(table, lacking)}'s hand`,
      )) ||
    (unvoted >= 0 &&
      say(
        `${seatName(table, unvoted)}の投票を入れてください`,
        `Enter ${seatName(table, unvoted)}'s vote`,
      ));

  async function judge() {
    const round = {
      hands: players.map(({ hand }) => hand),
      votes: players.map(({ vote }) => vote),
      ring_counts_cows: ringCountsCows,
    };
    setReveal(await attempt(call<Reveal>("POST", "/judge", round)));
  }
  function nextRound() {
    setPlayers(players.map(({ name }) => ({ name, hand: [] })));
    setReveal(undefined);
  }

  return (
    <section class="column">
      {players.map(({ name, hand, vote }, seat) => (
        <fieldset key={seat} class="panel entered" aria-label={numbered(seat)}>
          <Field
            name={`player-${seat}`}
            label={say("名前", "Name")}
            value={name}
            placeholder={numbered(seat)}
            onInput={(typed) => edit(seat, { name: typed })}
          />
          <Button kind="backs" onClick={() => choose(seat)}>
            {hand.map((id, at) => (
              <Chip key={at} table={table} id={id} />
            ))}
            {hand.length === 0 && say("最後の手札", "Final hand")}
          </Button>
          <Choice
            value={vote}
            among={[
              [undefined, "―"],
              [null, say("投票しなかった", "Abstained")],
              ...[...players.keys()]
                .filter((other) => other !== seat)
                .map((other): [number, string] => [other, seatName(table, other)]),
            ]}
            onChange={(target) => edit(seat, { vote: target })}
          >
            {say("投票した相手", "Pointed at")}
          </Choice>
        </fieldset>
      ))}
      <Tick on={ringCountsCows} onChange={setRingCountsCows}>
        {say("「全員1票ずつ」には牛の投票も数える", "A cow's finger counts in a ring")}
      </Tick>
      <Button kind="primary" why={why} onClick={judge}>
        {why || say("判定する", "Who won?")}
      </Button>
      {choosing !== null && (
        <HandChooser
          table={table}
          players={players}
          seat={choosing}
          onChange={(hand) => edit(choosing, { hand })}
          onClose={() => choose(null)}
        />
      )}
      {reveal?.verdict && (
        <Sheet
          title={headline({ ...table, room: { ...table.room, result: reveal.verdict } }, null)}
          onClose={() => setReveal(undefined)}
        >
          <p>{summary(table, reveal.verdict)}</p>
          <Hands
            table={table}
            reveal={reveal}
            verdict={reveal.verdict}
            shown={[...players.keys()]}
            over
          />
          <Button onClick={nextRound}>{say("次のゲームへ", "Clear for the next round")}</Button>
        </Sheet>
      )}
    </section>
  );
}

function HandChooser(props: {
  table: Table;
  players: Player[];
  seat: number;
  onChange(hand: string[]): void;
  onClose(): void;
}) {
  const { table, players, seat, onChange, onClose } = props;
  const hand = players[seat]?.hand ?? [];
  const elsewhere = players.flatMap((player, at) => (at === seat ? [] : player.hand));
  const inTheBox = guideOf(table).roles.map(({ id, copies }): [string, number] => [
    id,
    copies - elsewhere.filter((held) => held === id).length,
  ]);
  const name = seatName(table, seat);
  return (
    <Sheet title={say(`${name}の最後の手札`, `${name}'s final hand`)} onClose={onClose}>
      <CardChooser table={table} among={inTheBox} chosen={hand} onChange={onChange} />
      <p aria-live="polite">
        {listOf(hand.map((id) => cardName(table, id))) ||
          say("1枚か2枚。同じカードは2回タップ。", "One card or two; tap twice for a pair.")}
      </p>
      <Button kind="primary" onClick={onClose}>
        {say("決定", "Done")}
      </Button>
    </Sheet>
  );
}
