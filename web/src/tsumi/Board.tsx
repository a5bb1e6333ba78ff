import { type Phrases, read, say } from "../shell/language";
import type { Table } from "../shell/table";
import type { StackView } from "../wire";
import {
  ACTS,
  type Choosing,
  canStart,
  KINGS,
  squareOf,
  stackAt,
  stepsBySquare,
} from "./selection";
import { movement, tileOf, viewOf } from "./words";

const SQUARES = [5, 4, 3, 2, 1].flatMap((row) => ["a", "b", "c"].map((column) => column + row));
const HOMES = ["a1", "c1", "a5", "c5"];

const cues: Phrases<string> = {
  move: ["移動", "move"],
  attack: ["攻撃", "attack"],
  deploy: ["出陣", "deploy"],
  promote: ["成る", "promote"],
  target: ["選ぶ", "choose"],
  place: ["ここへ", "here"],
};

export function Board({ near, ...choosing }: Choosing & { near: number }) {
  const { table, selection, select } = choosing;
  const view = viewOf(table);
  const steps = stepsBySquare(choosing);
  const selected = squareOf(selection);
  const last = table.room.events.filter((event) => event.square).pop();

  return (
    <div class="board">
      {(near === 0 ? SQUARES : [...SQUARES].reverse()).map((square) => {
        const stack = stackAt(table, square);
        const step = steps.get(square);
        const verb = step?.split(" ")[0];
        const cue = verb && cues[verb];
        const king = KINGS.indexOf(square);
        const tap = () =>
          step
            ? table.act(step)
            : select((stack || king >= 0) && square !== selected ? { square } : null);
        const marks = [
          verb && `lit ${verb}`,
          HOMES.includes(square) && "home",
          (last?.square === square || last?.to === square) && "last",
        ];
        return (
          <button
            type="button"
            key={square}
            class={["square", ...marks].filter(Boolean).join(" ")}
            aria-pressed={square === selected}
            data-square={square}
            data-step={step}
            onClick={tap}
          >
            <span class="coordinate">{square}</span>
            {stack && <Yokai table={table} stack={stack} far={stack.side !== near} />}
            {king >= 0 && (
              <span class={`piece king ${king === near ? "near" : "far"}`}>
                <strong>{say("王将", "King")}</strong>
                <span>{"♛".repeat(view.sides[king]?.kings_left ?? 0) || "―"}</span>
              </span>
            )}
            {cue && <span class="cue">{say(...cue)}</span>}
          </button>
        );
      })}
    </div>
  );
}

function Yokai({ table, stack, far }: { table: Table; stack: StackView; far: boolean }) {
  const tile = tileOf(table, stack.top);
  if (!tile) return null;
  const view = viewOf(table);
  const yourMove = stack.side === view.seat && table.room.legal.includes("end");
  const spent = yourMove && !canStart(table, ACTS, stack.square);
  return (
    <span class={`piece ${far ? "far" : "near"} ${spent ? "spent" : ""}`}>
      <strong>{read(tile.name)}</strong>
      <span>
        Lv{tile.level} <b>♥{stack.under.length + 1}</b> {movement(tile)}
        {stack.changes.length > 0 && "*"}
      </span>
    </span>
  );
}
