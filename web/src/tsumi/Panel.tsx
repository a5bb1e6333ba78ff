import type { ComponentChild } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Hint } from "../shell/Hint";
import { listOf, percent, read, say } from "../shell/language";
import { Button, classes, Icon, Sheet } from "../shell/parts";
import { seatName, type Table, whyNotNow } from "../shell/table";
import { Details } from "./Details";
import { isFresh, Log, logLines, recapOf } from "./Log";
import { Pick } from "./Pick";
import { type Choosing, squareOf, stackAt } from "./selection";
import { stepText } from "./steps";
import { TakeBack } from "./TakeBack";
import { oddsOf, tileName, tileOf, viewOf, whyNot } from "./words";

const RECAP_LINES = 3;

/** Under the board: the pick that is wanted, or else what was tapped, or else the latest news. */
export function Panel({
  footer,
  isShared,
  ...choosing
}: Choosing & { footer: ComponentChild; isShared: boolean }) {
  const { table, near, selection } = choosing;
  const { agenda, seat } = viewOf(table);
  const [sheet, setSheet] = useState<"log" | "details" | null>(null);
  // Details are about one selection, and go with it.
  useLayoutEffect(() => setSheet((open) => (open === "details" ? null : open)), [selection]);
  const task = agenda[agenda.length - 1];
  if (task && table.room.legal.length > 0)
    return <Pick table={table} task={task} named={isShared} />;

  const abilities = abilitiesAt(table, squareOf(selection));
  const usable = abilities.find(({ why }) => !why);
  const close = () => setSheet(null);
  const use = (step: string) => () => {
    close();
    table.act(step);
  };
  // A yokai that merely stayed selected must not hide what its step did.
  const tapped = selection && !("kept" in selection) ? selection : null;
  const mayEnd = table.room.legal.includes("end");

  return (
    <>
      <div class={classes("reading fine-print", !tapped && "news")}>
        <div aria-live="polite">
          {tapped ? (
            <Details table={table} selection={tapped} />
          ) : (
            <News table={table} near={near} />
          )}
        </div>
        <button
          type="button"
          class="read-on"
          aria-label={tapped ? say("くわしく", "Details") : say("これまでの動き", "Log")}
          onClick={() => setSheet(tapped ? "details" : "log")}
        >
          <Icon name="next" />
        </button>
      </div>
      {footer || (
        <div class="row acts">
          {seat !== null && <TakeBack table={table} />}
          <Hint table={table} inWords={(step) => stepText(table, step)} />
          {usable && (
            <Button kind="ability" icon="sword" onClick={() => setSheet("details")}>
              {usable.name}
            </Button>
          )}
          {mayEnd ? (
            <Button kind="primary" step="end" onClick={() => table.act("end")}>
              {say("ターン終了", "End turn")}
            </Button>
          ) : (
            <span class="small">{waitingFor(table)}</span>
          )}
        </div>
      )}
      {sheet === "log" && <Log table={table} near={near} onClose={close} />}
      {sheet === "details" && selection && (
        <Sheet title={say("くわしく", "Details")} onClose={close}>
          <Details table={table} selection={selection} />
          {abilities.map(({ step, name, why }) => {
            const odds = oddsOf(table, step);
            return (
              <Button key={step} kind="primary" step={step} why={why} onClick={use(step)}>
                {say(`「${name}」を使う`, `Use ${name}`)}
                {odds &&
                  say(`（命中${percent(odds.chance)}）`, ` (${percent(odds.chance)} to hit)`)}
                {why && <small class="because">{why}</small>}
              </Button>
            );
          })}
        </Sheet>
      )}
    </>
  );
}

/** The abilities that the mover could set off on this square, or could if nothing barred them. */
function abilitiesAt(table: Table, square: string | null) {
  const tile = tileOf(table, stackAt(table, square)?.top ?? null);
  return (["skill", "special"] as const).flatMap((verb) => {
    const [step, ability] = [`${verb} ${square}`, tile?.[verb]];
    const why = whyNot(table, step);
    if (!ability || !(why || table.room.legal.includes(step))) return [];
    const unnamed = verb === "skill" ? say("スキル", "Skill") : say("必殺技", "Special");
    return [{ step, why, name: read(ability.name) || unnamed }];
  });
}

function News({ table, near }: { table: Table; near: number }) {
  const { turn, mover } = viewOf(table);
  const recap = recapOf(table);
  const isRecap = isFresh(table) && turn > 1;
  // The board shows where things now stand, so a long turn is told by its blows.
  const blows = recap.filter(({ kind }) => !["move", "deploy"].includes(kind));
  const whole = logLines(table, near, recap);
  const isLong = isRecap && whole.length > RECAP_LINES;
  const arrivals = listOf(
    recap.filter(({ kind }) => kind === "deploy").map(({ tile }) => tileName(table, tile)),
  );
  const lines = isLong
    ? [
        ...(arrivals ? [say(`出陣：${arrivals}`, `Deployed: ${arrivals}`)] : []),
        ...logLines(table, near, blows),
      ]
    : whole;
  if (lines.length === 0) lines.push(...whole);
  const { events } = table.room;
  const earlier = recap[0] ? events.slice(0, events.indexOf(recap[0])) : [];
  const other = seatName(table, 1 - mover);
  if (table.room.result) return <p class="prompt">{ending(table) || lines.pop()}</p>;
  if (turn === 1 && lines.length === 0 && table.mode !== "tv") {
    return (
      <p>
        {table.room.legal.length > 0
          ? say(
              "手元の駒をタップして出陣し、そのあと盤の妖怪をタップして動かします。",
              "Tap a tile in your hand to deploy it, then a yokai to move or attack.",
            )
          : say("どの駒も、タップすると能力が読めます。", "Tap any tile to read it.")}
      </p>
    );
  }
  return (
    <>
      <div class="earlier" aria-hidden="true">
        {logLines(table, near, earlier.slice(-40)).map((line, at) => (
          <p key={at}>{line}</p>
        ))}
      </div>
      {isRecap && (
        <strong class="recap">
          {say(`${other}のターンのまとめ`, `${other}'s turn, in short`)}
        </strong>
      )}
      {isRecap && lines.length === 0 && <p>{say("何もしませんでした。", "They did nothing.")}</p>}
      {lines.map((line, at) => (
        <p key={at}>{line}</p>
      ))}
    </>
  );
}

function waitingFor(table: Table): string {
  const { actor, seat } = viewOf(table);
  if (actor === null || actor === seat || table.room.paused) return whyNotNow(table);
  return say(`${seatName(table, actor)}の番です…`, `Waiting for ${seatName(table, actor)}…`);
}

function ending(table: Table): string {
  const { result, ending } = table.room;
  const [winner] = result?.winners ?? [];
  if (winner === undefined) return "";
  const loser = seatName(table, 1 - winner);
  if (ending === "resigned") return say(`${loser}が降参しました`, `${loser} resigned`);
  if (ending === "timed-out") return say(`${loser}の時間が切れました`, `${loser} ran out of time`);
  return viewOf(table).sides[1 - winner]?.kings_left === 0
    ? say(`${loser}の王将がなくなりました`, `${loser} has no king tile left`)
    : say(`${loser}の妖怪が6体気絶しました`, `Six of ${loser}'s yokai fainted`);
}
