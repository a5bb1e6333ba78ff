import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import type { ReviewProps } from "../../gameUi";
import { viewOf } from "../lookup";
import { stepText } from "../text/steps";
import type { Mistake, Review, Tsumi } from "../types";
import { ChancesGraph } from "./ChancesGraph";
import { costText, points, whyBad } from "./text";

/** By the least that a turn must cost, in winning chances. */
const JUDGEMENTS = [
  { least: 0.15, kind: "blunder", sign: "✕", name: { ja: "大きなミス", en: "blunder" } },
  { least: 0.07, kind: "error", sign: "▲", name: { ja: "ミス", en: "mistake" } },
  { least: 0.03, kind: "slip", sign: "△", name: { ja: "おしい", en: "slip" } },
  { least: 0, kind: "sound", sign: "○", name: { ja: "よい", en: "sound" } },
];

type Props = ReviewProps<Tsumi> & {
  review: Review;
  names: string[];
  mistakes: Mistake[];
  open(frame: number): void;
};

export function Findings(props: Props) {
  const { review, seat, names, mistakes, sessionAt, at, goTo, open } = props;
  const chances = review.chances.map((chance) => (seat === 0 ? chance : 1 - chance));
  const edge = (chance: number) =>
    points(chance) === 0 ? t("互角", "even") : `${names[chance > 0 ? 0 : 1]} +${points(chance)}`;
  return (
    <>
      <ChancesGraph {...{ chances, mistakes, at, goTo }} name={names[seat] ?? ""} />
      <Turns {...props} />
      <h2>{t("もったいなかった手", "The costliest steps")}</h2>
      {mistakes.length === 0 && <p>{t("見つかりませんでした。", "None was found.")}</p>}
      {mistakes.map((mistake, number) => {
        const { frame, played, reason } = mistake;
        const { turn } = viewOf(sessionAt(frame));
        return (
          <Button key={frame} kind="mistake" onClick={() => open(frame)}>
            <b class="number">{number + 1}</b>
            <span>
              {t(`ターン${turn}`, `Turn ${turn}`)} <b>{costText(mistake)}</b>
              <small>{stepText(sessionAt(frame), played)}</small>
              <strong>{whyBad(reason)}</strong>
            </span>
          </Button>
        );
      })}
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
          "数字は、勝率がどれだけ動いたかです（つよいボットの見立て）。",
          "Figures are points of winning chance, as the strong bot judges it.",
        )}
      </p>
    </>
  );
}

/** Each of the side's turns, judged as a whole. */
function Turns({ review, seat, goTo, close }: Props) {
  return (
    <div class="judged-turns">
      {review.turns
        .filter((each) => each.seat === seat)
        .map(({ turn, frame, cost }) => {
          const judgement = JUDGEMENTS.find(({ least }) => cost >= least);
          return (
            <Button
              key={frame}
              kind={judgement?.kind ?? ""}
              onClick={() => {
                goTo(frame);
                close();
              }}
            >
              <small>{t(`ターン${turn}`, `Turn ${turn}`)}</small>
              <b>
                {judgement?.sign} {judgement && localize(judgement.name)}
              </b>
            </Button>
          );
        })}
    </div>
  );
}
