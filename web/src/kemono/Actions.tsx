import type { ComponentChildren } from "preact";
import { type Phrases, read, say, wordIn } from "../shell/language";
import { Button } from "../shell/parts";
import { legalAfter, seatName, type Table } from "../shell/table";
import type { Ask } from "../wire";
import { Card } from "./Card";
import { positions, viewOf } from "./words";

const prompts: Phrases<Ask["purpose"]> = {
  see: ["見るカードを選んでください", "Pick a card to look at"],
  show: ["全員に見せるカードを選んでください", "Pick a card to show to all"],
  move: ["カードを1枚選んでください", "Pick a card"],
  discard: ["捨てるカードを選んでください", "Pick a card to discard"],
  swap: ["交換するカードを選んでください", "Pick a card to swap"],
  choose: ["どれかを選んでください", "Choose one"],
};

/** Whatever the round wants from this player now, besides a skill. */
export function Actions({ table }: { table: Table }) {
  const view = viewOf(table);
  if (view.ask) return <Pick table={table} ask={view.ask} />;
  if (view.phase === "vote") return <Ballot table={table} />;
  const can = (step: string) => table.room.legal.includes(step);
  const next =
    view.phase === "skills"
      ? say("スキルの時間を終える", "Move on to talk")
      : say("投票へ進む", "Move on to the vote");
  return (
    <>
      {can("ready") && (
        <Step table={table} step="ready" kind="primary">
          {say("準備OK", "Ready")}
        </Step>
      )}
      {can("pass") && (
        <Step table={table} step="pass">
          {say("パス（ほかの人の2枚めを認める）", "Pass (let others take a second)")}
        </Step>
      )}
      {can("move on") && (
        <Step table={table} step="move on">
          {next}
          <span class="small">{say("（全員一致で）", " if all agree")}</span>
        </Step>
      )}
      {view.seat !== null && view.players[view.seat]?.agreed && (
        <p class="small">
          {say("ほかの人の同意を待っています…", "Waiting for the others to agree…")}
        </p>
      )}
    </>
  );
}

function Pick({ table, ask }: { table: Table; ask: Ask }) {
  if (ask.picker !== table.room.seat) {
    const name = seatName(table, ask.picker);
    return <p>{say(`${name}が選んでいます…`, `${name} is picking…`)}</p>;
  }
  return (
    <>
      <h2>{say(...prompts[ask.purpose])}</h2>
      <div class="row wrap picks">
        {legalAfter(table, "pick").map(([card = ""]) => (
          <Step key={card} table={table} step={`pick ${card}`} kind="quiet">
            <Card table={table} id={card} />
          </Step>
        ))}
        {legalAfter(table, "touch").map(([position = ""]) => (
          <Step key={position} table={table} step={`touch ${position}`} kind="quiet">
            <span class="card back">{wordIn(positions, position)}</span>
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
    </>
  );
}

function Ballot({ table }: { table: Table }) {
  const { ballot } = viewOf(table);
  if (table.room.legal.length === 0) return null;
  return (
    <>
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
          {say("投票を放棄", "Abstain")}
        </Step>
      </div>
    </>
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
    <Button kind={kind} step={step} pressed={pressed} onClick={() => table.act(step)}>
      {props.children}
    </Button>
  );
}
