import { tileOf } from "../lookup";
import { Picture } from "../tiles/Picture";
import type { TsumiGuide } from "../types";
import "./coach.css";

/** Steps to draw on the board. The first is the one being talked about, and is drawn boldly. */
export interface DrawnPlan {
  kind: "better" | "played" | "threat";
  steps: string[];
}

/** More marks than this, in all the plans, cannot be told apart on so small a board. */
const MOST_MARKS = 4;
/** Arrows of two plans may share their squares, so each kind keeps to a lane. */
const LANES = { better: 0.12, played: -0.12, threat: 0 };

interface Mark {
  step: string;
  from?: string | undefined;
  to: string;
  tile?: string;
}

function markOf(step: string): Mark[] {
  const [verb, subject = "", square = ""] = step.split(" ");
  if (verb === "move" || verb === "attack") return [{ step, from: subject, to: square }];
  if (verb === "deploy" || verb === "promote") return [{ step, to: square, tile: subject }];
  const isOnASquare = ["skill", "special", "target", "place"].includes(verb ?? "");
  return isOnASquare ? [{ step, to: subject }] : [];
}

/** A second ring on a square would hide the first. */
const isInSight = (mark: Mark, at: number, marks: Mark[]) =>
  mark.from || marks.findIndex(({ from, to }) => !from && to === mark.to) === at;

interface Surface {
  squares: string[];
  guide: TsumiGuide;
}

export function PlanArrows({ plans, ...surface }: Surface & { plans: DrawnPlan[] }) {
  return plans.map((plan) => (
    <Arrows key={plan.kind} plan={plan} most={MOST_MARKS / plans.length} {...surface} />
  ));
}

function Arrows({ plan, most, squares, guide }: Surface & { plan: DrawnPlan; most: number }) {
  const marks = plan.steps.flatMap(markOf).filter(isInSight).slice(0, most);
  const lane = LANES[plan.kind];
  /** The point that is `share` of the way along a mark, in percent of the board. */
  function along({ from, to }: Mark, share: number) {
    const [start, end] = [squares.indexOf(from ?? to), squares.indexOf(to)];
    const between = (of: (at: number) => number) => of(start) + share * (of(end) - of(start));
    const [column, row] = [between((at) => at % 3), between((at) => Math.floor(at / 3))];
    return { x: `${((column + 0.5 + lane) * 100) / 3}%`, y: `${((row + 0.5 + lane) * 100) / 5}%` };
  }
  const boldness = (mark: Mark) =>
    plan.kind === "threat" || (mark === marks[0] && mark.step === plan.steps[0]) ? "" : "later";
  return (
    <div class={`plan-arrows ${plan.kind}`} aria-hidden="true">
      <svg aria-hidden="true">
        <marker id={`tip-${plan.kind}`} refX="1" refY="1.5" orient="auto">
          <path d="M0 0L2.6 1.5L0 3z" />
        </marker>
        {marks
          .filter(({ from }) => from)
          .map((mark, at) => (
            <line
              key={at}
              class={`${boldness(mark)} ${mark.step.split(" ")[0]}`}
              x1={along(mark, 0.15).x}
              y1={along(mark, 0.15).y}
              x2={along(mark, 0.82).x}
              y2={along(mark, 0.82).y}
              marker-end={`url(#tip-${plan.kind})`}
            />
          ))}
      </svg>
      {marks.map((mark, at) => (
        <span
          key={at}
          class={`mark ${boldness(mark)} ${mark.from ? "" : "ring"}`}
          data-drawn={mark.step}
          style={{ left: along(mark, 0.3).x, top: along(mark, 0.3).y }}
        >
          {mark.tile && <Picture tile={tileOf(guide, mark.tile)} />}
          <b>{at + 1}</b>
        </span>
      ))}
    </div>
  );
}
