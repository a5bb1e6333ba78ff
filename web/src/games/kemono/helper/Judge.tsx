import { useState } from "preact/hooks";
import { useTabState } from "../../../app/storage";
import { listOf } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { headline } from "../../../room/match/headline";
import { seatName } from "../../../room/names";
import { staticSession } from "../../../room/replay/staticSession";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Checkbox, Select, TextField } from "../../../ui/fields";
import { attempt } from "../../../ui/Notices";
import { judgeRound } from "../api";
import { Chip } from "../cards/Card";
import { CardChooser } from "../cards/CardChooser";
import { RevealedHands } from "../reveal/RevealScreen";
import { cardName } from "../text/names";
import { verdictText } from "../text/verdict";
import type { Kemono, KemonoAbout, KemonoSession, Reveal } from "../types";

interface Player {
  name: string;
  hand: string[];
  /** Undefined until it is entered; null is an abstention. */
  vote?: number | null;
}

export function Judge({ about, players: size }: { about: KemonoAbout; players: number }) {
  const [players, setPlayers] = useTabState<Player[]>(
    `hands ${size}`,
    Array(size).fill({ name: "", hand: [] }),
  );
  const [ringCountsCows, setRingCountsCows] = useTabState("ring counts cows", false);
  const [choosing, choose] = useState<number | null>(null);
  const [reveal, setReveal] = useState<Reveal>();

  const numbered = (seat: number) => t(`プレイヤー${seat + 1}`, `Player ${seat + 1}`);
  const session = staticSession<Kemono>(
    about.guide,
    players.map(({ name }, seat) => name.trim() || numbered(seat)),
  );
  const edit = (seat: number, change: Partial<Player>) =>
    setPlayers(players.map((player, at) => (at === seat ? { ...player, ...change } : player)));
  const lacking = players.findIndex(({ hand }) => hand.length === 0);
  const unvoted = players.findIndex(({ vote }) => vote === undefined);
  const why =
    (lacking >= 0 &&
      t(
        `${seatName(session, lacking)}の手札を入れてください`,
        `Enter ${seatName(session, lacking)}'s hand`,
      )) ||
    (unvoted >= 0 &&
      t(
        `${seatName(session, unvoted)}の投票を入れてください`,
        `Enter ${seatName(session, unvoted)}'s vote`,
      ));

  async function judge() {
    const round = {
      hands: players.map(({ hand }) => hand),
      votes: players.map(({ vote }) => vote ?? null),
      ring_counts_cows: ringCountsCows,
    };
    setReveal(await attempt(judgeRound(round)));
  }
  function nextRound() {
    setPlayers(players.map(({ name }) => ({ name, hand: [] })));
    setReveal(undefined);
  }

  return (
    <section class="column">
      {players.map(({ name, hand, vote }, seat) => (
        <fieldset key={seat} class="panel entered" aria-label={numbered(seat)}>
          <TextField
            name={`player-${seat}`}
            label={t("名前", "Name")}
            value={name}
            placeholder={numbered(seat)}
            onInput={(typed) => edit(seat, { name: typed })}
          />
          <Button kind="backs" onClick={() => choose(seat)}>
            {hand.map((id, at) => (
              <Chip key={at} guide={session.guide} id={id} />
            ))}
            {hand.length === 0 && t("最後の手札", "Final hand")}
          </Button>
          <Select
            value={vote}
            choices={[
              [undefined, "―"],
              [null, t("投票しなかった", "Abstained")],
              ...[...players.keys()]
                .filter((other) => other !== seat)
                .map((other): [number, string] => [other, seatName(session, other)]),
            ]}
            onChange={(target) => edit(seat, { vote: target })}
          >
            {t("投票した相手", "Pointed at")}
          </Select>
        </fieldset>
      ))}
      <Checkbox on={ringCountsCows} onChange={setRingCountsCows}>
        {t("「全員1票ずつ」には牛の投票も数える", "A cow's finger counts in a ring")}
      </Checkbox>
      <Button kind="primary" whyDisabled={why} onClick={judge}>
        {why || t("判定する", "Who won?")}
      </Button>
      {choosing !== null && (
        <HandChooser
          session={session}
          players={players}
          seat={choosing}
          onChange={(hand) => edit(choosing, { hand })}
          onClose={() => choose(null)}
        />
      )}
      {reveal?.verdict && (
        <Dialog
          title={headline({ ...session, room: { ...session.room, result: reveal.verdict } }, null)}
          onClose={() => setReveal(undefined)}
        >
          <p>{verdictText(session, reveal.verdict)}</p>
          <RevealedHands session={session} reveal={reveal} verdict={reveal.verdict} />
          <Button onClick={nextRound}>{t("次のゲームへ", "Clear for the next round")}</Button>
        </Dialog>
      )}
    </section>
  );
}

function HandChooser(props: {
  session: KemonoSession;
  players: Player[];
  seat: number;
  onChange(hand: string[]): void;
  onClose(): void;
}) {
  const { session, players, seat, onChange, onClose } = props;
  const hand = players[seat]?.hand ?? [];
  const elsewhere = players.flatMap((player, at) => (at === seat ? [] : player.hand));
  const inTheBox = session.guide.roles.map(({ id, copies }): [string, number] => [
    id,
    copies - elsewhere.filter((held) => held === id).length,
  ]);
  const name = seatName(session, seat);
  return (
    <Dialog title={t(`${name}の最後の手札`, `${name}'s final hand`)} onClose={onClose}>
      <CardChooser guide={session.guide} choices={inTheBox} chosen={hand} onChange={onChange} />
      <p aria-live="polite">
        {listOf(hand.map((id) => cardName(session.guide, id))) ||
          t("1枚か2枚。同じカードは2回タップ。", "One card or two; tap twice for a pair.")}
      </p>
      <Button kind="primary" onClick={onClose}>
        {t("決定", "Done")}
      </Button>
    </Dialog>
  );
}
