import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/language";
import { headline } from "../../../room/match/headline";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { viewOf } from "../lookup";
import { Match } from "../match/Match";
import { profile } from "../profile";
import { stepText } from "../text/steps";
import type { Judgement, Mistake, TsumiSession } from "../types";
import { costText, points, whyBad } from "./text";
import { usePractice } from "./usePractice";

/** As in the review, a step that costs less than this is no mistake. */
const LEAST_MISTAKE = 0.03;

/** One mistake on the board, to be looked at, tried again, or played on from. */
export function MistakePage(props: {
  record: Blob;
  session: TsumiSession;
  mistake: Mistake;
  onNext: (() => void) | undefined;
  onBack(): void;
}) {
  const { record, mistake, onNext, onBack } = props;
  const { seat, played, better, played_plan, better_plan, reason } = mistake;
  const view = { ...viewOf(props.session), seat };
  const before = { ...props.session, room: { ...props.session.room, seat, view } };
  const { session, judgement, begin, stop } = usePractice(record, before, mistake);
  const again = (
    <Button kind="tool" icon="undo" onClick={() => begin()}>
      {t("もう一度", "Again")}
    </Button>
  );

  if (session) {
    const ending = session.room.result && <h2 class="outcome">{headline(session, seat)}</h2>;
    return (
      <Frame onBack={stop} heading={<JudgementLine {...{ judgement, mistake }} />} tool={again}>
        <Match key="practice" session={session} localSessions={[]} footer={ending} />
      </Frame>
    );
  }

  const heading = (
    <p class="judgement-line played">
      {t(`ターン${view.turn}：勝率 `, `Turn ${view.turn}: chances `) + costText(mistake)}
    </p>
  );
  const next = onNext && (
    <Button kind="tool" icon="next" onClick={onNext}>
      {t("次へ", "Next")}
    </Button>
  );
  return (
    <Frame onBack={onBack} heading={heading} tool={next}>
      <Match
        session={before}
        localSessions={[]}
        drawn={[
          { kind: "played", steps: played_plan },
          { kind: "better", steps: better_plan },
        ]}
        note={
          <p>
            <strong class="played">✕ {stepText(before, played)}</strong>
            {whyBad(reason)}
            <strong class="better">○ {stepText(before, better)}</strong>
          </p>
        }
        footer={
          <div class="row even acts">
            <Button kind="primary" onClick={() => begin()}>
              {t("やり直してみる", "Try again")}
            </Button>
            <Button onClick={() => begin(better)}>{t("○の手から続ける", "Play on from ○")}</Button>
          </div>
        }
      />
    </Frame>
  );
}

function Frame(props: {
  heading: ComponentChildren;
  tool: ComponentChildren;
  children: ComponentChildren;
  onBack(): void;
}) {
  return (
    <Page game={profile} kind="playing replaying">
      <div class="row viewing">
        <Button kind="quiet" icon="previous" label={t("戻る", "Back")} onClick={props.onBack} />
        {props.heading}
        {props.tool}
      </div>
      {props.children}
    </Page>
  );
}

function JudgementLine({ judgement, mistake }: { judgement: Judgement | null; mistake: Mistake }) {
  // A small mistake must not pass for a good step when it is simply made again.
  const isGood = judgement && judgement.cost < Math.min(LEAST_MISTAKE, mistake.cost / 2);
  const kind = !judgement ? "" : isGood ? "better" : "played";
  return (
    <p class={`judgement-line ${kind}`} role="status">
      {!judgement
        ? t("もっといい手をさがそう", "Find a better step")
        : isGood
          ? t("いい手！ このまま続けよう", "Good step! Play on")
          : `−${points(judgement.cost)} ${whyBad(judgement.reason)}`}
    </p>
  );
}
