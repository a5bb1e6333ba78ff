import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { listOf, read, say } from "../shell/language";
import { Button } from "../shell/parts";
import { seatName, type Table } from "../shell/table";
import { Log, logLines } from "./Log";
import { Pick } from "./Pick";
import type { Choosing } from "./selection";
import { TileText } from "./TileText";
import { changeText, tileName, tileOf, viewOf } from "./words";

/** Under the board: the pick that is wanted, or else the tapped tile, or else the latest news. */
export function Panel(choosing: Choosing) {
  const { table, selection } = choosing;
  const view = viewOf(table);
  const [logOpen, setLogOpen] = useState(false);
  const task = view.agenda[view.agenda.length - 1];
  if (task && table.room.legal.length > 0) return <Pick table={table} task={task} />;

  const stack = view.board.find(
    (s) => selection && "square" in selection && s.square === selection.square,
  );
  const tile = selection && "tile" in selection ? selection.tile : stack?.top;
  const abilities = tileOf(table, stack?.top ?? null);
  const offered = table.room.draw_offer === 1 - (view.seat ?? Number.NaN);
  const justActed = stack && stack.square === view.acting;
  return (
    <>
      <div class="reading" aria-live="polite">
        {(!tile || justActed) && <News table={table} most={tile ? 2 : 4} />}
        {tile && <TileText table={table} id={tile} />}
        {stack && stack.under.length > 0 && (
          <p>
            {say("下の駒：", "Beneath: ")}
            {listOf(stack.under.map((id) => tileName(table, id)))}
          </p>
        )}
        {stack && stack.changes.length > 0 && <p>* {listOf(stack.changes.map(changeText))}</p>}
      </div>
      <div class="row acts">
        <Button kind="quiet" onClick={() => setLogOpen(true)}>
          {say("記録", "Log")}
        </Button>
        {offered && (
          <Button onClick={() => table.ask("POST", "/draw")}>
            {say("引き分けを受ける", "Accept the draw")}
          </Button>
        )}
        {(["skill", "special"] as const).map((verb) => {
          const step = `${verb} ${stack?.square}`;
          const ability = abilities?.[verb];
          return (
            ability &&
            table.room.legal.includes(step) && (
              <Button key={verb} kind={`${verb}-name`} step={step} onClick={() => table.act(step)}>
                {read(ability.name) ||
                  (verb === "skill" ? say("スキル", "Skill") : say("必殺技", "Special"))}
              </Button>
            )
          );
        })}
        {table.room.legal.includes("end") ? (
          <Button kind="primary" step="end" onClick={() => table.act("end")}>
            {say("ターン終了", "End turn")}
          </Button>
        ) : (
          <span class="small waiting">{waitingFor(table)}</span>
        )}
      </div>
      {logOpen && <Log table={table} onClose={() => setLogOpen(false)} />}
    </>
  );
}

export function Ending({ table, children }: { table: Table; children: ComponentChildren }) {
  return (
    <>
      <div class="reading">{table.room.ending === "played" && <News table={table} most={2} />}</div>
      {children}
    </>
  );
}

function News({ table, most }: { table: Table; most: number }) {
  const view = viewOf(table);
  const fresh = view.turn <= 2 && view.deploying && table.room.legal.includes("end");
  if (fresh) {
    return (
      <p>
        <strong>{say("つみつみショーギ、いざ！ 出陣", "Tsumi Tsumi Shogi, to battle!")}</strong>
        <br />
        {say(
          "手元の駒をタップして出陣し、そのあと盤の妖怪をタップして動かします。",
          "Tap a tile in your hand to deploy it; then tap a yokai on the board to move or attack.",
        )}
      </p>
    );
  }
  return (
    <>
      {logLines(table)
        .slice(-most)
        .map((line, at) => (
          <p key={at}>{line}</p>
        ))}
    </>
  );
}

function waitingFor(table: Table): string {
  const { actor } = viewOf(table);
  if (actor === null || table.room.paused) return "";
  const name = seatName(table, actor);
  return say(`${name}の番です…`, `Waiting for ${name}…`);
}
