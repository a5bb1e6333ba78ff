import type { ComponentChild } from "preact";
import { useEffect, useState } from "preact/hooks";
import { count, listOf, say } from "../shell/language";
import { prefersStillness } from "../shell/motion";
import { Button, classes, Icon, Source } from "../shell/parts";
import { play } from "../shell/sound";
import { seatName, type Table } from "../shell/table";
import type { Reveal as Revealed, Verdict } from "../wire";
import { Chip } from "./Card";
import { Journeys } from "./Journeys";
import { Minds } from "./Minds";
import { Story } from "./Notebook";
import { fates, restsOnRuling, whyThisRole } from "./reasons";
import { roleName } from "./words";

const BEAT_MS = 1300;

interface Props {
  table: Table;
  reveal: Revealed;
  verdict: Verdict;
}

/** Beat by beat: the ballots, each hand with the most voted last, and then who won. */
export function Reveal(props: Props & { staged: boolean; footer: ComponentChild }) {
  const { table, verdict, staged, footer } = props;
  const fingers = (seat: number) => verdict.ballots.filter((ballot) => ballot === seat).length;
  const order = [...verdict.roles.keys()].sort((a, b) => fingers(a) - fingers(b));
  const last = order.length + 1;
  const [beat, setBeat] = useState(staged && !prefersStillness() ? 0 : last);
  const over = beat >= last;
  useEffect(() => {
    const turning = document.querySelectorAll(".reveal .hands > li")[order[beat - 1] ?? -1];
    if (over) scrollTo(0, 0);
    else turning?.scrollIntoView({ block: "center", behavior: "smooth" });
    if (over) return;
    play(beat === 0 ? "drum" : "card");
    const next = setTimeout(() => setBeat(beat + 1), beat === 0 ? 2 * BEAT_MS : BEAT_MS);
    return () => clearTimeout(next);
  }, [beat]);

  return (
    <main class="column reveal">
      <h1 aria-live="polite">
        {over
          ? summary(table, verdict)
          : beat === 0
            ? say("せーの！", "Everyone points!")
            : say("手札をオープン！", "Hands on the table!")}
      </h1>
      <Hands {...props} shown={order.slice(0, beat)} over={over} />
      {over && table.mode === "live" && <Minds table={table} verdict={verdict} />}
      {over && <Journeys table={table} />}
      {over && (
        <details>
          <summary>{say("起きたことのすべて", "All that happened")}</summary>
          <Story table={table} />
        </details>
      )}
      <div class="dock column">
        {over ? (
          footer
        ) : (
          <Button onClick={() => setBeat(last)}>
            {say("結果までとばす", "Skip to the result")}
          </Button>
        )}
      </div>
    </main>
  );
}

export function summary(table: Table, verdict: Verdict): string {
  const captured = listOf(verdict.captured.map((seat) => seatName(table, seat)));
  const village = verdict.peace
    ? say("アライグマのいない平和村でした。", "No raccoon: the village was at peace. ")
    : "";
  if (captured) return village + say(`${captured}が捕まりました。`, `Captured: ${captured}.`);
  return (
    village +
    (verdict.ring
      ? say("全員が1票ずつなので、だれも捕まりません。", "One vote each, so nobody is captured.")
      : say(
          "票が入らなかったので、だれも捕まりません。",
          "No vote counted, so nobody is captured.",
        ))
  );
}

export function Hands({
  table,
  reveal,
  verdict,
  shown,
  over,
}: Props & { shown: number[]; over: boolean }) {
  return (
    <ul class="hands">
      {reveal.hands.map((hand, seat) => {
        const [ballot = null, identity, fate] = [
          verdict.ballots[seat],
          reveal.identities[seat],
          verdict.fates[seat],
        ];
        const [isShown, won] = [shown.includes(seat), verdict.winners.includes(seat)];
        return (
          <li key={seat} class={classes("panel", over && won && "won")}>
            <span key={isShown} class={classes("backs", isShown && "turned")}>
              {hand.map((card, at) => (
                <Chip key={at} table={table} id={isShown ? card : null} />
              ))}
            </span>
            <p class="row wrap">
              <strong>{seatName(table, seat)}</strong>
              {isShown && identity && roleName(identity.role, identity.sign)}
              {over && verdict.captured.includes(seat) && (
                <span class="tag danger">
                  <Icon name="cage" /> {say("捕まった", "captured")}
                </span>
              )}
            </p>
            <p class="ballot">
              {ballot !== null && <Icon name="point" />}{" "}
              {ballot === null
                ? say("投票しなかった", "Abstained")
                : say(`${seatName(table, ballot)}に投票`, `Pointed at ${seatName(table, ballot)}`)}
              {isShown &&
                ballot !== null &&
                identity?.role === "cow" &&
                say("（牛なので0票）", " (a cow's counts 0)")}
              {over && say("・得票 ", " · got ") + count(verdict.tally[seat] ?? 0, "票", "vote")}
            </p>
            {isShown && identity && (
              <p class="small">
                {whyThisRole(table, hand, identity)}{" "}
                {restsOnRuling(table, hand, identity) && <Source of="ruling" />}
              </p>
            )}
            {over && fate && (
              <p class="fate">
                <b class={won ? "marker" : "tag"}>
                  {won ? say("勝ち", "wins") : say("負け", "loses")}
                </b>{" "}
                {say(...fates[fate])}
              </p>
            )}
          </li>
        );
      })}
    </ul>
  );
}
