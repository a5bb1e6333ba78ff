import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Phrases, read, say, wordIn } from "../shell/language";
import { Button } from "../shell/parts";
import { play } from "../shell/sound";
import { legalAfter, seatName, type Table, whyNotNow } from "../shell/table";
import type { Ask } from "../wire";
import { ByHand } from "./ByHand";
import { Card } from "./Card";
import { chapters } from "./story";
import { positions, viewOf } from "./words";

const prompts: Phrases<Ask["purpose"]> = {
  see: ["見るカードを選んでください", "Pick a card to look at"],
  show: ["全員に見せるカードを選んでください", "Pick a card to show to all"],
  move: ["カードを1枚選んでください", "Pick a card"],
  discard: ["捨てるカードを選んでください", "Pick a card to discard"],
  swap: ["交換するカードを選んでください", "Pick a card to swap"],
  "by-hand": ["カードの文のとおりに動かしてください", "Do what the card says"],
  choose: ["どれかを選んでください", "Choose one"],
};

export const moveOnLabel = (table: Table) =>
  viewOf(table).phase === "skills"
    ? say("スキルの時間を終える", "Move on to talk")
    : say("投票へ進む", "Move on to the vote");

/** The steps that need everyone. */
export function Agreeing({ table }: { table: Table }) {
  const { players, seat, ask, phase } = viewOf(table);
  if (phase === "vote") return null;
  const can = (step: string) => table.room.legal.includes(step);
  return (
    <div class="row even agreeing">
      {can("ready") && (
        <Step table={table} step="ready" kind="primary">
          {say("準備OK", "Ready")}
        </Step>
      )}
      {can("pass") && (
        <Step table={table} step="pass">
          {say("パス", "Pass")}
          <small>{say("ほかの人が2枚めを使える", "let others take a second")}</small>
        </Step>
      )}
      {can("move on") && (
        <Step table={table} step="move on">
          {moveOnLabel(table)}
          <small>{say("全員が賛成したら", "if all agree")}</small>
        </Step>
      )}
      {seat !== null && players[seat]?.agreed && !ask && (
        <p class="small">{say("ほかの人を待っています…", "Waiting for the others…")}</p>
      )}
    </div>
  );
}

export function Pick({ table, ask }: { table: Table; ask: Ask }) {
  // Another player's skill must not turn the cards up on a phone that is lying on the table.
  const [shown, show] = useState(chapters(table, "in public").pop()?.user === table.room.seat);
  useEffect(() => {
    if (!shown) play("attention");
  }, []);
  if (ask.purpose === "by-hand")
    return <ByHand table={table} prompt={say(...prompts[ask.purpose])} />;
  if (!shown && legalAfter(table, "pick").length > 0) {
    return (
      <section class="column asking">
        <h2>{say(...prompts[ask.purpose])}</h2>
        <Button kind="primary passing uncover" icon="eye" onClick={() => show(true)}>
          {say("カードを見て選ぶ", "Show me the cards")}
        </Button>
      </section>
    );
  }
  return (
    <section class="column asking">
      <h2>{say(...prompts[ask.purpose])}</h2>
      <div class="row wrap picks">
        {legalAfter(table, "pick").map(([card = ""]) => (
          <Step key={card} table={table} step={`pick ${card}`} kind="quiet">
            <Card table={table} id={card} />
          </Step>
        ))}
        {legalAfter(table, "touch").map(([position = ""]) => (
          <Step key={position} table={table} step={`touch ${position}`} kind="quiet">
            <Card table={table} id={null} />
            {wordIn(positions, position)}
          </Step>
        ))}
        {legalAfter(table, "choose").map(([number]) => {
          const option = ask.options[Number(number) - 1];
          return (
            <Step key={number} table={table} step={`choose ${number}`}>
              {option && read(option)}
            </Step>
          );
        })}
      </div>
    </section>
  );
}

export function Ballot({ table }: { table: Table }) {
  const { ballot } = viewOf(table);
  return (
    <section class="column asking">
      <h2>
        {ballot
          ? say("全員が投票するまでは変えられます", "You may change it until all are in")
          : say("だれを捕まえますか？", "Whom do you point at?")}
      </h2>
      <div class="choices">
        {legalAfter(table, "vote").map(([seat]) => (
          <Step key={seat} table={table} step={`vote ${seat}`} kind="choice" chosen={ballot}>
            {seatName(table, Number(seat))}
          </Step>
        ))}
        <Step table={table} step="abstain" kind="choice" chosen={ballot}>
          {say("投票しない", "Abstain")}
        </Step>
      </div>
    </section>
  );
}

function Step(props: {
  table: Table;
  step: string;
  kind?: string;
  chosen?: string | null;
  children: ComponentChildren;
}) {
  const { table, step, kind, chosen } = props;
  const pressed = chosen === undefined ? undefined : chosen === step;
  return (
    <Button
      kind={kind}
      step={step}
      why={!table.room.legal.includes(step) && whyNotNow(table)}
      pressed={pressed}
      onClick={() => table.act(step)}
    >
      {props.children}
    </Button>
  );
}
