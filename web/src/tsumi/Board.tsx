import { useRef } from "preact/hooks";
import { type Phrases, percent, say } from "../shell/language";
import { classes } from "../shell/parts";
import { Drama } from "./Drama";
import { recapOf } from "./Log";
import { King, Yokai } from "./Piece";
import { type Choosing, KINGS, squareOf, stackAt, stepsBySquare } from "./selection";
import { oddsOf } from "./words";

const COLUMNS = ["a", "b", "c"];
const SQUARES = [5, 4, 3, 2, 1].flatMap((row) => COLUMNS.map((column) => column + row));
const HOMES = ["a1", "c1", "a5", "c5"];
const ARROWS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -COLUMNS.length,
  ArrowDown: COLUMNS.length,
};

const cues: Phrases<string> = {
  move: ["移動", "move"],
  attack: ["攻撃", "attack"],
  deploy: ["出陣", "deploy"],
  promote: ["成る", "promote"],
  target: ["選ぶ", "choose"],
  place: ["ここへ", "here"],
};

export function Board(choosing: Choosing) {
  const { table, near, selection, select } = choosing;
  const board = useRef<HTMLDivElement>(null);
  const steps = stepsBySquare(choosing);
  const selected = squareOf(selection);
  const traces = recapOf(table).flatMap(({ kind, square, to }) =>
    ["move", "deploy", "promote"].includes(kind) ? [square, to] : [],
  );
  const squares = near === 0 ? SQUARES : [...SQUARES].reverse();

  function steer(event: KeyboardEvent, at: number) {
    if (event.key === "Escape") select(null);
    const next = squares[at + (ARROWS[event.key] ?? Number.NaN)];
    if (!next) return;
    event.preventDefault();
    board.current?.querySelector<HTMLElement>(`[data-square="${next}"]`)?.focus();
  }

  return (
    <div ref={board} class="board fine-print">
      {squares.map((square, at) => {
        const [stack, step, king] = [
          stackAt(table, square),
          steps.get(square),
          KINGS.indexOf(square),
        ];
        const verb = step?.split(" ")[0];
        const [cue, odds] = [verb && cues[verb], oddsOf(table, step)];
        const tap = () =>
          step
            ? table.act(step)
            : select((stack || king >= 0) && square !== selected ? { square } : null);
        return (
          <button
            type="button"
            key={square}
            class={classes(
              "square",
              verb && `lit ${verb}`,
              HOMES.includes(square) && "home",
              traces.includes(square) && "last",
            )}
            aria-pressed={square === selected}
            data-square={square}
            data-step={step}
            onClick={tap}
            onKeyDown={(event) => steer(event, at)}
          >
            <span class="coordinate">{square}</span>
            {stack && <Yokai table={table} stack={stack} far={stack.side !== near} />}
            {king >= 0 && <King table={table} side={king} far={king !== near} />}
            {cue && (
              <span class="cue">
                {say(...cue)}
                {odds && ` ${percent(odds.chance)}`}
              </span>
            )}
          </button>
        );
      })}
      <Drama table={table} squares={squares} board={board} />
    </div>
  );
}
