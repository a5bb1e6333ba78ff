import { count, listOf, say } from "../shell/language";
import { seatName, type Table } from "../shell/table";
import type { Reveal as Revealed, Verdict } from "../wire";
import { cardName, roleName } from "./words";

export function Reveal({ table, reveal }: { table: Table; reveal: Revealed }) {
  const { verdict } = reveal;
  const cards = (ids: (string | null)[]) =>
    listOf(ids.map((id) => (id ? cardName(table, id) : "―"))) || "―";
  return (
    <section class="column reveal">
      <p>{summary(table, verdict)}</p>
      {reveal.hands.map((hand, seat) => {
        const ballot = verdict.ballots[seat] ?? null;
        const won = verdict.winners.includes(seat);
        return (
          <div key={seat} class={`panel ${won ? "won" : ""}`}>
            <p class="row wrap">
              <strong>{seatName(table, seat)}</strong>
              {roleName(verdict.roles[seat] ?? "citizen", verdict.signs[seat] ?? "none")}
              {won && <span class="marker">{say("勝ち", "wins")}</span>}
              {verdict.captured.includes(seat) && (
                <span class="tag danger">{say("捕獲", "captured")}</span>
              )}
            </p>
            <p class="small">{cards(hand)}</p>
            <p class="small">
              {ballot === null
                ? say("投票を放棄", "Abstained")
                : say(`${seatName(table, ballot)}に投票`, `Pointed at ${seatName(table, ballot)}`)}
              {ballot !== null &&
                verdict.roles[seat] === "cow" &&
                say("（牛なので0票）", " (a cow's counts 0)")}
              {say("・得票 ", " · got ")}
              {count(verdict.tally[seat] ?? 0, "票", "vote")}
            </p>
          </div>
        );
      })}
      <p class="small">
        {say("中央：", "Centre: ")}
        {cards(reveal.centre)}
        <br />
        {say("捨て札：", "Discards: ")}
        {cards(reveal.discards)}
      </p>
    </section>
  );
}

function summary(table: Table, verdict: Verdict): string {
  const captured = listOf(verdict.captured.map((seat) => seatName(table, seat)));
  const village = verdict.peace
    ? say("アライグマのいない平和村でした。", "The village was at peace: there was no raccoon. ")
    : say("アライグマがいました。", "There was a raccoon about. ");
  const capture = captured
    ? say(`捕まったのは${captured}。`, `Captured: ${captured}.`)
    : say("だれも捕まりませんでした。", "Nobody was captured.");
  return village + capture;
}
