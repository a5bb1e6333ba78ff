import { useState } from "preact/hooks";
import { say } from "../shell/language";
import { Button, classes, Sheet } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import { Card, Chip, Picture, SkillPicture } from "./Card";
import { Hand } from "./Hand";
import { useMark } from "./marks";
import { statementText } from "./Statements";
import { type Chapter, chapters } from "./story";
import { viewOf } from "./words";

export function Notebook({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const { seat } = viewOf(table);
  return (
    <>
      <Button kind="stacked" icon="notebook" onClick={() => setOpen(true)}>
        {say("メモ帳", "Notebook")}
      </Button>
      {open && (
        <Sheet
          title={
            seat === null
              ? say("これまでに起きたこと", "What has happened")
              : say("ひみつのメモ帳", "Your private notebook")
          }
          onClose={() => setOpen(false)}
        >
          {seat !== null && <Hand table={table} />}
          <Story table={table} />
          <Claims table={table} />
        </Sheet>
      )}
    </>
  );
}

export function Story({ table }: { table: Table }) {
  const told = chapters(table, "with secrets").filter(
    ({ skill, lines }) => skill || lines.length > 0,
  );
  return (
    <div class="column">
      {told.map((chapter, at) => (
        <Told key={at} table={table} chapter={chapter} />
      ))}
    </div>
  );
}

export function Told({ table, chapter }: { table: Table; chapter: Chapter }) {
  return (
    <div class="chapter">
      {chapter.skill ? <SkillPicture table={table} id={chapter.skill} /> : <Picture name="back" />}
      <div>
        <strong>{chapter.title}</strong>
        {chapter.lines.map(({ text, card, secret }, at) => (
          <p key={at} class={classes(secret && "secret")}>
            {card && <Chip table={table} id={card} />} {text}
          </p>
        ))}
      </div>
    </div>
  );
}

/** What each player has said, so that a changed story shows. */
function Claims({ table }: { table: Table }) {
  const { lineup, talk, match } = table.room;
  const said = talk.filter((remark) => remark.kind === "statement" && remark.match === match);
  if (said.length === 0) return null;
  return (
    <section class="small">
      <h3>{say("みんなの発言（本当とはかぎりません）", "What people said, true or not")}</h3>
      {lineup.map(({ id }, seat) => {
        const own = said
          .filter(({ by }) => by.id === id)
          .map(({ text }) => statementText(table, text));
        return (
          own.length > 0 && (
            <div key={id}>
              <strong>{seatName(table, seat)}</strong>
              {own.map((line, at) => own.lastIndexOf(line) === at && <p key={line}>{line}</p>)}
            </div>
          )
        );
      })}
    </section>
  );
}

/** Shows a player what their own skill turned up, once it is over. */
export function Findings({ table }: { table: Table }) {
  const { seat, ask, history } = viewOf(table);
  const finished = chapters(table, "with secrets").slice(0, ask ? -1 : undefined);
  const own = finished.filter(
    ({ user, lines }) => user === seat && lines.some(({ secret }) => secret),
  );
  const [read, setRead] = useMark(table, "findings", own.length);
  const chapter = own[read];
  if (!chapter) return null;
  const used = history.findIndex((event) => event.kind === "used" && event.skill === chapter.skill);
  const movedMine = history
    .slice(used)
    .some((event) => event.kind === "moved" && [event.place, event.to].includes(seat ?? -1));
  const close = () => setRead(read + 1);
  return (
    <Sheet title={say("あなただけが知っていること", "For your eyes only")} onClose={close}>
      {!movedMine && (
        <div class="row found">
          {chapter.lines.map(({ card }, at) => card && <Card key={at} table={table} id={card} />)}
        </div>
      )}
      <Told table={table} chapter={chapter} />
      {movedMine && <Hand table={table} />}
      <Button kind="primary" onClick={close}>
        {say("おぼえた（メモ帳にも残ります）", "Got it (it stays in the notebook)")}
      </Button>
    </Sheet>
  );
}
