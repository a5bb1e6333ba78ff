import { percent } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import type { Mistake } from "../types";

const [WIDTH, HEIGHT, EDGE] = [320, 110, 9];

/** One side's chances at each frame. A tap chooses the frame. */
export function ChancesGraph(props: {
  chances: number[];
  mistakes: Mistake[];
  name: string;
  at: number;
  goTo(frame: number): void;
}) {
  const { chances, mistakes, name, at, goTo } = props;
  const last = Math.max(1, chances.length - 1);
  const x = (frame: number) => EDGE + (frame / last) * (WIDTH - 2 * EDGE);
  const y = (frame: number) => HEIGHT - EDGE - (chances[frame] ?? 0.5) * (HEIGHT - 2 * EDGE);
  const line = chances.map((_, frame) => `${x(frame)},${y(frame)}`).join(" ");
  const chance = percent(chances[at] ?? 0.5);
  const now = t(
    `たて線の場面の${name}の勝率：${chance}`,
    `${name}'s chances at the line: ${chance}`,
  );
  const jump = (clientX: number, graph: Element) => {
    const { left, width } = graph.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - EDGE) / (WIDTH - 2 * EDGE);
    goTo(Math.max(0, Math.min(chances.length - 1, Math.round(share * last))));
  };
  return (
    <figure>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={now}
        onPointerUp={(event) => jump(event.clientX, event.currentTarget)}
      >
        <polygon points={`${x(0)},${HEIGHT / 2} ${line} ${x(last)},${HEIGHT / 2}`} />
        <path class="level" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path class="now" d={`M${x(at)} 0V${HEIGHT}`} />
        <polyline points={line} />
        {mistakes.map(({ frame }, number) => (
          <g key={frame} transform={`translate(${x(frame)} ${y(frame)})`}>
            <circle r="8" />
            <text y="4">{number + 1}</text>
          </g>
        ))}
      </svg>
      <figcaption class="small">{now}</figcaption>
    </figure>
  );
}
