import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { read, say } from "../shell/language";
import { Button, Sheet } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import { Details } from "./Details";
import { Log, logLines } from "./Log";
import { Pick } from "./Pick";
import { type Choosing, squareOf, stackAt } from "./selection";
import { tileOf, viewOf } from "./words";

/** Under the board: the pick that is wanted, or else what was tapped, or else the latest news. */
export function Panel({ outcome, ...choosing }: Choosing & { outcome: ComponentChild }) {
  const { table, selection } = choosing;
  const view = viewOf(table);
  const [sheet, setSheet] = useState<"log" | "details" | null>(null);
  // Details are about one selection, and go with it.
  useLayoutEffect(() => setSheet((open) => (open === "details" ? null : open)), [selection]);
  const task = view.agenda[view.agenda.length - 1];
  if (task && table.room.legal.length > 0) return <Pick table={table} task={task} />;

  const stack = stackAt(table, squareOf(selection));
  const usable = (["skill", "special"] as const).flatMap((verb) => {
    const step = `${verb} ${stack?.square}`;
    const ability = tileOf(table, stack?.top ?? null)?.[verb];
    if (!ability || !table.room.legal.includes(step)) return [];
    const unnamed = verb === "skill" ? say("スキル", "Skill") : say("必殺技", "Special");
    return [{ step, verb, name: read(ability.name) || unnamed }];
  });
  const close = () => setSheet(null);
  const use = (step: string) => () => {
    table.act(step);
    close();
  };
  const news = !selection || ("square" in selection && selection.kept);

  return (
    <>
      <div class={`reading ${news ? "news" : ""}`} aria-live="polite">
        <div>{news ? <News table={table} /> : <Details table={table} selection={selection} />}</div>
      </div>
      <div class="row acts">
        <Button kind="quiet" onClick={() => setSheet("log")}>
          {say("棋譜", "Log")}
        </Button>
        {selection && (
          <Button
            kind={usable[0] ? `more ${usable[0].verb}-name` : "more"}
            onClick={() => setSheet("details")}
          >
            {usable[0] ? `${usable[0].name}…` : say("くわしく", "Details")}
          </Button>
        )}
        {table.room.legal.includes("end") ? (
          <Button kind="primary" step="end" onClick={() => table.act("end")}>
            {say("ターン終了", "End turn")}
          </Button>
        ) : (
          <span class="small">{standing(table)}</span>
        )}
      </div>
      {outcome}
      {sheet === "log" && <Log table={table} onClose={close} />}
      {sheet === "details" && selection && (
        <Sheet title={say("くわしく", "Details")} onClose={close}>
          <Details table={table} selection={selection} />
          {usable.map(({ step, name }) => (
            <Button key={step} kind="primary" step={step} onClick={use(step)}>
              {say(`「${name}」を使う`, `Use ${name}`)}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}

function News({ table }: { table: Table }) {
  const view = viewOf(table);
  const firstTurn = view.turn <= 2 && view.deploying && table.room.legal.includes("end");
  if (firstTurn) {
    return (
      <p>
        <strong>{say("つみつみショーギ、いざ！ 出陣", "Tsumi Tsumi Shogi, to battle!")}</strong>
        <br />
        {say(
          "手元の駒をタップして出陣し、そのあと盤の妖怪をタップして動かします。",
          "Tap a tile in your hand to deploy it, then a yokai to move or attack.",
        )}
      </p>
    );
  }
  return (
    <>
      {logLines(table)
        .slice(-12)
        .map((line, at) => (
          <p key={at}>{line}</p>
        ))}
    </>
  );
}

/** Whom the game is waiting for, or how it ended. */
function standing(table: Table): string {
  const { actor, sides } = viewOf(table);
  const { result, ending, paused } = table.room;
  if (!result) {
    const name = actor === null || paused ? null : seatName(table, actor);
    return name ? say(`${name}の番です…`, `Waiting for ${name}…`) : "";
  }
  const [winner] = result.winners;
  if (winner === undefined) return "";
  const loser = seatName(table, 1 - winner);
  if (ending === "resigned") return say(`${loser}が投了しました`, `${loser} resigned`);
  return sides[1 - winner]?.kings_left === 0
    ? say(`${loser}の王将がなくなりました`, `${loser} has no king tile left`)
    : say(`${loser}の妖怪が6体気絶しました`, `Six of ${loser}'s yokai fainted`);
}
