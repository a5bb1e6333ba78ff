import { useEffect, useState } from "preact/hooks";
import { percent } from "../../../i18n/format";
import { t } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import { Button } from "../../../ui/Button";
import { notify } from "../../../ui/Notices";
import type { ReviewProps } from "../../gameUi";
import { getReview } from "../api";
import { viewOf } from "../lookup";
import { stepText } from "../text/steps";
import type { Mistake, Review, Tsumi } from "../types";
import "./review.css";

const reviews = new WeakMap<Blob, Review>();
const points = (chance: number) => Math.round(Math.abs(chance) * 100);

/** The strong bot's analysis of a finished game. */
export function GameReview(props: ReviewProps<Tsumi>) {
  const { record, sessionAt, at, goTo } = props;
  const [review, setReview] = useState<Review | Error | undefined>(reviews.get(record));
  useEffect(() => {
    if (review) return;
    getReview(record).then((found) => {
      reviews.set(record, found);
      setReview(found);
    }, setReview);
  }, []);
  if (!review) return <p role="status">{t("ボットが考えています…", "The bot is thinking…")}</p>;
  if (review instanceof Error) return <p role="alert">{review.message}</p>;

  const names = [0, 1].map((seat) => seatName(sessionAt(at), seat));
  const edge = (chance: number) =>
    points(chance) === 0 ? t("互角", "even") : `${names[chance > 0 ? 0 : 1]} +${points(chance)}`;
  return (
    <div class="review column">
      <Graph review={review} names={names} at={at} goTo={goTo} />
      <dl>
        <dt>{t("サイコロの運", "Luck of the dice")}</dt>
        <dd>{edge(review.dice)}</dd>
        <dt>{t("引いた駒の運", "Luck of the tiles")}</dt>
        <dd>{edge(review.tiles)}</dd>
        <dt>{t("指し手など", "Play, and the rest")}</dt>
        <dd>{edge(review.play)}</dd>
      </dl>
      <p class="small">
        {t(
          "数字は勝率のポイントで、つよいボットの見立てです。",
          "Figures are points of winning chance, as the strong bot judges it.",
        )}
      </p>
      <h3>{t("もったいなかった手", "The costliest mistakes")}</h3>
      {review.mistakes.length === 0 && <p>{t("見つかりませんでした。", "None was found.")}</p>}
      {review.mistakes.map((mistake, number) => (
        <MistakeButton key={mistake.frame} {...props} mistake={mistake} number={number + 1} />
      ))}
    </div>
  );
}

function MistakeButton({
  sessionAt,
  goTo,
  close,
  mistake,
  number,
}: ReviewProps<Tsumi> & { mistake: Mistake; number: number }) {
  const session = sessionAt(mistake.frame);
  const { turn } = viewOf(session);
  const better = t("おすすめ：", "Better: ") + stepText(session, mistake.better);
  return (
    <Button
      kind="mistake"
      onClick={() => {
        goTo(mistake.frame);
        close();
        notify(better, "info");
      }}
    >
      <b class="number">{number}</b>
      <span>
        {t(`${turn}ターンめ・`, `Turn ${turn} · `)}
        {seatName(session, mistake.seat)} <b>−{points(mistake.cost)}</b>
        <small>{stepText(session, mistake.played)}</small>
        <strong>{better}</strong>
      </span>
    </Button>
  );
}

const [WIDTH, HEIGHT, EDGE] = [320, 130, 9];

function Graph(props: { review: Review; names: string[]; at: number; goTo(frame: number): void }) {
  const { review, names, at, goTo } = props;
  const last = Math.max(1, review.chances.length - 1);
  const x = (frame: number) => EDGE + (frame / last) * (WIDTH - 2 * EDGE);
  const y = (frame: number) => HEIGHT - EDGE - (review.chances[frame] ?? 0.5) * (HEIGHT - 2 * EDGE);
  const line = review.chances.map((_, frame) => `${x(frame)},${y(frame)}`).join(" ");
  const chance = percent(review.chances[at] ?? 0.5);
  const now = t(
    `いまの場面の${names[0]}の勝率：${chance}`,
    `${names[0]}'s chances here: ${chance}`,
  );
  const jump = (clientX: number, graph: Element) => {
    const { left, width } = graph.getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - EDGE) / (WIDTH - 2 * EDGE);
    goTo(Math.max(0, Math.min(review.chances.length - 1, Math.round(share * last))));
  };
  return (
    <figure>
      <span class="small">{t(`↑ ${names[0]}が有利`, `↑ ${names[0]} is ahead`)}</span>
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
        {review.mistakes.map(({ frame }, number) => (
          <g key={frame} transform={`translate(${x(frame)} ${y(frame)})`}>
            <circle r="8" />
            <text y="4">{number + 1}</text>
          </g>
        ))}
      </svg>
      <span class="small">{t(`↓ ${names[1]}が有利`, `↓ ${names[1]} is ahead`)}</span>
      <figcaption>{now}</figcaption>
    </figure>
  );
}
