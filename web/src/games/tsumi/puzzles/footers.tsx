// What stands under the board once a try is judged, and while the answer is shown.
import { useEffect } from "preact/hooks";
import { navigate } from "../../../app/route";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { playSound } from "../../../ui/sound";
import { stepText } from "../text/steps";
import type { TsumiSession } from "../types";
import { chanceOf, chanceText, ideasText } from "./text";
import type { Idea, PuzzleTry, WrongStep } from "./types";
import type { Trying } from "./useTry";

export function Wrong(props: { wrong: WrongStep; ideas: Idea[]; trying: Trying }) {
  const { wrong, ideas, trying } = props;
  return (
    <section class="outcome column verdict fine-print" role="status">
      <h2>
        {chanceOf(wrong.chance) > 0
          ? t("おしい！ もっと勝ちやすい手があるよ", "Close! Another step wins more often")
          : t("その手だと、このターンでは勝てないよ", "After that, this turn cannot be won")}
      </h2>
      <Chances
        best={[t("いちばんいい手", "The best step"), wrong.best]}
        other={[t("いまの手", "Your step"), wrong.chance]}
      />
      {ideas.length > 0 && <p class="small">{t("ヒント：", "Hint: ") + ideasText(ideas)}</p>}
      <div class="row even">
        <Button kind="primary" onClick={trying.backOneStep}>
          {t("1手もどす", "Back one step")}
        </Button>
        <Button onClick={trying.restart}>{t("はじめから", "Start again")}</Button>
      </div>
    </section>
  );
}

export function Solved(props: {
  solved: PuzzleTry;
  ideas: Idea[];
  next?: string;
  isLesson: boolean;
  wasShown: boolean;
}) {
  const { solved, ideas, next, isLesson, wasShown } = props;
  useEffect(() => {
    if (!wasShown) playSound("fanfare");
  }, []);
  return (
    <section class="outcome column verdict fine-print" role="status">
      <h2>{wasShown ? t("これが正解の手順", "That is the answer") : t("正解！", "Solved!")}</h2>
      {solved.natural !== null && (
        <Chances
          best={[t("この手順", "This line"), solved.chance]}
          other={[t("ふつうの攻め", "Natural play"), solved.natural]}
        />
      )}
      {ideas.length > 0 && <p class="small">{t("テーマ：", "Ideas: ") + ideasText(ideas)}</p>}
      <div class="row even">
        {next && (
          <Button kind="primary" onClick={() => navigate({ puzzle: next })}>
            {isLesson ? t("次のレッスン", "Next lesson") : t("次の問題", "Next puzzle")}
          </Button>
        )}
        <Button onClick={() => navigate({ puzzles: "" })}>
          {t("すべての問題", "All puzzles")}
        </Button>
      </div>
    </section>
  );
}

export function AnswerStep({ session, trying }: { session: TsumiSession; trying: Trying }) {
  const { answer, steps } = trying.current;
  const step = answer[steps.length];
  if (!step) return null;
  return (
    <div class="row spread acts answer-step fine-print" role="status">
      <strong>{stepText(session, step)}</strong>
      <Button kind="primary" icon="next" onClick={() => trying.act(step)}>
        {t("すすめる", "Play it")}
      </Button>
    </div>
  );
}

type NamedChance = [name: string, fraction: string];

/** Two chances of a win this turn, as bars. */
function Chances({ best, other }: { best: NamedChance; other: NamedChance }) {
  const row = ([name, fraction]: NamedChance, [, compared]: NamedChance) => (
    <p>
      <span>{name}</span>
      <span class="bar" style={{ "--chance": chanceOf(fraction) }} />
      <b>{t("勝率", "wins ") + chanceText(fraction, compared)}</b>
    </p>
  );
  return (
    <div class="chance-bars">
      {row(best, other)}
      {row(other, best)}
    </div>
  );
}
