import { useRef } from "preact/hooks";
import { percent } from "../../../i18n/format";
import { localize, type Phrases } from "../../../i18n/language";
import { classes } from "../../../ui/classes";
import { type DrawnPlan, PlanArrows } from "../coach/PlanArrows";
import { oddsOf, stackAt } from "../lookup";
import { BoardEffects } from "./BoardEffects";
import { Confetti } from "./Confetti";
import { FlyingTiles } from "./FlyingTiles";
import { King, Yokai } from "./Piece";
import { KING_SQUARES, type SelectionProps, squareOf, stepsBySquare } from "./selection";
import { recapOf } from "./turns";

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
  move: { ja: "移動", en: "move" },
  attack: { ja: "攻撃", en: "attack" },
  deploy: { ja: "出陣", en: "deploy" },
  promote: { ja: "成る", en: "promote" },
  target: { ja: "選ぶ", en: "choose" },
  place: { ja: "ここへ", en: "here" },
};

export function Board({
  isWon,
  drawn = [],
  ...selecting
}: SelectionProps & { isWon?: boolean; drawn?: DrawnPlan[] }) {
  const { session, near, selection, select } = selecting;
  const board = useRef<HTMLDivElement>(null);
  const steps = stepsBySquare(selecting);
  const selected = squareOf(selection);
  const traces = recapOf(session).flatMap(({ kind, square, to }) =>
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
    <div ref={board} class={classes("board fine-print", isWon && "won")} data-arrow-keys>
      {isWon && <Confetti />}
      {squares.map((square, at) => {
        const [stack, step, king] = [
          stackAt(session, square),
          steps.get(square),
          KING_SQUARES.indexOf(square),
        ];
        const verb = step?.split(" ")[0];
        const [cue, odds] = [verb && cues[verb], oddsOf(session, step)];
        const tap = () =>
          step
            ? session.act(step)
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
            data-meaning={square}
            data-step={step}
            onClick={tap}
            onKeyDown={(event) => steer(event, at)}
          >
            <span class="coordinate">{square}</span>
            {stack && <Yokai session={session} stack={stack} far={stack.side !== near} />}
            {king >= 0 && <King session={session} side={king} far={king !== near} />}
            {cue && (
              <span class="cue">
                {localize(cue)}
                {odds && ` ${percent(odds.chance)}`}
              </span>
            )}
          </button>
        );
      })}
      <PlanArrows plans={drawn} squares={squares} guide={session.guide} />
      <BoardEffects session={session} board={board} />
      <FlyingTiles session={session} near={near} board={board} />
    </div>
  );
}
