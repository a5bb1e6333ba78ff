import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { read, say } from "../shell/language";
import { animate, offsetTo, slideFrom, useNews } from "../shell/motion";
import { play } from "../shell/sound";
import type { Table } from "../shell/table";
import type { TsumiEvent } from "../wire";
import { turnsOf } from "./Log";
import { Picture } from "./Picture";
import { faces, sumOf, tileName, tileOf, viewOf } from "./words";

const SHOWN_MS = 2200;
const ROLL_MS = 420;
const TOLD = ["reroll", "hit", "miss", "fortune", "damage", "faint", "flip"];

/** Shows what just happened: tiles slide and shake, and the die falls on the board. */
export function Drama({
  table,
  board,
  squares,
}: {
  table: Table;
  squares: string[];
  board: RefObject<HTMLElement | null>;
}) {
  const { events, events_from, seat, result } = table.room;
  const isOpening =
    !result && viewOf(table).turn === 1 && turnsOf(events)[0]?.every(({ kind }) => kind === "draw");
  const [shown, show] = useState<{ key: number; events: TsumiEvent[] } | "call" | null>(
    isOpening && table.mode !== "replay" ? "call" : null,
  );

  useEffect(() => {
    if (shown === "call") play("drum");
    const hide = () => show(null);
    const hiding = setTimeout(hide, SHOWN_MS);
    addEventListener("pointerdown", hide);
    return () => {
      clearTimeout(hiding);
      removeEventListener("pointerdown", hide);
    };
  }, [shown]);

  useNews(events, events_from, (news) => {
    // A jump through a replay, or a return after a while, is too much to act out.
    if (news.length > 16) return;
    const told = news.filter(({ kind }) => TOLD.includes(kind));
    if (told.length > 0) show({ key: events_from + events.length, events: told });
    else if (shown === "call" || news.some(({ kind }) => kind === "move")) show(null);
    for (const event of news) if (board.current) actOut(board.current, event, seat);
  });

  if (shown === "call") {
    return (
      <p class="drama call" role="status">
        {say("つみつみショーギ、", "Tsumi Tsumi Shogi:")}
        <strong>{say("いざ！ 出陣", "To battle!")}</strong>
      </p>
    );
  }
  const isUpTop = (square: string | null) => squares.indexOf(square ?? "") < squares.length / 2;
  return (
    shown && (
      // The panel says the same in words, for a screen reader.
      <div
        key={shown.key}
        class={`drama ${isUpTop(shown.events[0]?.square ?? null) ? "low" : "high"}`}
        aria-hidden="true"
      >
        {shown.events.slice(0, 4).map((event, at) => (
          <Moment key={at} table={table} event={event} />
        ))}
      </div>
    )
  );
}

function actOut(board: HTMLElement, { kind, square, to, side }: TsumiEvent, seat: number | null) {
  const cell = (name: string | null) => board.querySelector(`[data-square="${name}"]`);
  const piece = (name: string | null) => cell(name)?.querySelector(".piece") ?? null;
  const [here, there] = [piece(square), cell(to)];
  switch (kind) {
    case "move":
    case "shift":
      slideFrom(piece(to), cell(square));
      return play("tile");
    case "deploy":
    case "promote":
      animate(here, [{ scale: 1.5, opacity: 0 }, {}], 250);
      return play("tile");
    case "hit":
    case "miss":
      if (here && there)
        animate(here, [{}, { translate: offsetTo(here, there, 0.35) }, {}], 300, ROLL_MS - 150);
      return play(kind);
    case "damage":
    case "flip":
      return animate(
        cell(square),
        [0, -6, 6, -4, 3, 0].map((x) => ({
          translate: `${x}px`,
          filter: x ? "sepia(1) saturate(5) hue-rotate(-40deg)" : "none",
        })),
        400,
        ROLL_MS,
      );
    case "skill":
    case "special":
      animate(here, [{}, { scale: 1.15, filter: "brightness(1.3)" }, {}], 450);
      return play("skill");
    case "turn":
      return side === seat ? play("attention") : undefined;
  }
}

function Moment({ table, event }: { table: Table; event: TsumiEvent }) {
  const { kind, face, tile, amount } = event;
  const name = tileName(table, tile);
  if (face) {
    const outcomes: Record<string, string> = {
      hit: say("命中！", "Hit!"),
      miss: say("はずれ", "Miss"),
      reroll: say("ふり直し", "Roll again"),
    };
    return (
      <p class={`row roll ${kind}`}>
        <span class="die">
          {{ critical: "★", slack: "Zz" }[face as string] ?? say(...faces[face])}
        </span>
        <span>
          <small>{sumOf(event)}</small>
          <strong>{outcomes[kind]}</strong>
        </span>
      </p>
    );
  }
  const effect = tileOf(table, tile)?.skill;
  return (
    <p class={`row after ${kind}`}>
      <Picture tile={tileOf(table, tile)} />
      <span>
        {kind === "damage" && say(`${name}に${amount}ダメージ`, `${name} takes ${amount}`)}
        {kind === "faint" && say(`${name}は気絶！`, `${name} faints!`)}
        {kind === "flip" && <b>{name}</b>}
        {kind === "flip" && effect && !table.room.result && <small>{read(effect.text)}</small>}
      </span>
    </p>
  );
}
