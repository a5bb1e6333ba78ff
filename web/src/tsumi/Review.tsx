import { useEffect, useState } from "preact/hooks";
import { call } from "../shell/api";
import { percent, say } from "../shell/language";
import { notify } from "../shell/Notices";
import { Button } from "../shell/parts";
import { type ReviewProps, seatName } from "../shell/table";
import type { Mistake, Review as Reviewed } from "../wire";
import { stepText } from "./steps";
import { viewOf } from "./words";
import "./review.css";

const reviews = new WeakMap<Blob, Reviewed>();
const points = (chance: number) => Math.round(Math.abs(chance) * 100);

/** A finished game as the strong bot sees it. */
export function Review(props: ReviewProps) {
  const { record, tableAt, at, goTo } = props;
  const [review, setReview] = useState<Reviewed | Error | undefined>(reviews.get(record));
  useEffect(() => {
    if (review) return;
    call<Reviewed>("POST", "/reviews", record).then((found) => {
      reviews.set(record, found);
      setReview(found);
    }, setReview);
  }, []);
  if (!review) return <p role="status">{say("ボットが考えています…", "The bot is thinking…")}</p>;
  if (review instanceof Error) return <p role="alert">{review.message}</p>;

  const names = [0, 1].map((seat) => seatName(tableAt(at), seat));
  const edge = (chance: number) =>
    points(chance) === 0 ? say("互角", "even") : `${names[chance > 0 ? 0 : 1]} +${points(chance)}`;
  return (
    <div class="review column">
      <Graph review={review} names={names} at={at} goTo={goTo} />
      <dl>
        <dt>{say("サイコロの運", "Luck of the dice")}</dt>
        <dd>{edge(review.dice)}</dd>
        <dt>{say("引いた駒の運", "Luck of the tiles")}</dt>
        <dd>{edge(review.tiles)}</dd>
        <dt>{say("指し手など", "Play, and the rest")}</dt>
        <dd>{edge(review.play)}</dd>
      </dl>
      <p class="small">
        {say(
          "数字は勝率のポイントで、つよいボットの見立てです。",
          "Figures are points of winning chance, as the strong bot judges it.",
        )}
      </p>
      <h3>{say("もったいなかった手", "The costliest mistakes")}</h3>
      {review.mistakes.length === 0 && <p>{say("見つかりませんでした。", "None was found.")}</p>}
      {review.mistakes.map((mistake, number) => (
        <Slip key={mistake.frame} {...props} mistake={mistake} number={number + 1} />
      ))}
    </div>
  );
}

function Slip({
  tableAt,
  goTo,
  close,
  mistake,
  number,
}: ReviewProps & { mistake: Mistake; number: number }) {
  const table = tableAt(mistake.frame);
  const { turn } = viewOf(table);
  const better = say("おすすめ：", "Better: ") + stepText(table, mistake.better);
  return (
    <Button
      kind="mistake"
      onClick={() => {
        goTo(mistake.frame);
        close();
        notify(better, "news");
      }}
    >
      <b class="number">{number}</b>
      <span>
        {say(`${turn}ターンめ・`, `Turn ${turn} · `)}
        {seatName(table, mistake.seat)} <b>−{points(mistake.cost)}</b>
        <small>{stepText(table, mistake.played)}</small>
        <strong>{better}</strong>
      </span>
    </Button>
  );
}

const [WIDTH, HEIGHT, EDGE] = [320, 130, 9];

function Graph(props: {
  review: Reviewed;
  names: string[];
  at: number;
  goTo(frame: number): void;
}) {
  const { review, names, at, goTo } = props;
  const last = Math.max(1, review.chances.length - 1);
  const x = (frame: number) => EDGE + (frame / last) * (WIDTH - 2 * EDGE);
  const y = (frame: number) => HEIGHT - EDGE - (review.chances[frame] ?? 0.5) * (HEIGHT - 2 * EDGE);
  const line = review.chances.map((_, frame) => `${x(frame)},${y(frame)}`).join(" ");
  const chance = percent(review.chances[at] ?? 0.5);
  const now = say(
    `いまの場面の${names[0]}の勝率：${chance}`,
    `${names[0]}'s chances here: ${chance}`,
  );
  const jump = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - EDGE) / (WIDTH - 2 * EDGE);
    goTo(Math.max(0, Math.min(review.chances.length - 1, Math.round(share * last))));
  };
  return (
    <figure>
      <span class="small">{say(`↑ ${names[0]}が有利`, `↑ ${names[0]} is ahead`)}</span>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={now} onPointerUp={jump}>
        <polygon points={`${x(0)},${HEIGHT / 2} ${line} ${x(last)},${HEIGHT / 2}`} />
        <path class="level" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
        <path class="now" d={`M${x(at)} 0V${HEIGHT}`} />
        <polyline points={line} />
        {review.mistakes.map(({ frame }, number) => (
          <g key={frame} transform={`translate(${x(frame)} ${y(frame)})`}>
            <circle r="8" />
            <text y="4">{number + 1}</text>
          </g>
        ))}
      </svg>
      <span class="small">{say(`↓ ${names[1]}が有利`, `↓ ${names[1]} is ahead`)}</span>
      <figcaption>{now}</figcaption>
    </figure>
  );
}
