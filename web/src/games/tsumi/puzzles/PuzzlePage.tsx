import { useEffect, useState } from "preact/hooks";
import { currentRoute, navigate } from "../../../app/route";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { useLoad } from "../../../ui/loading";
import { Page, PlaceholderPage } from "../../../ui/Page";
import { Match } from "../match/Match";
import { profile } from "../profile";
import type { TsumiGuide } from "../types";
import { getBuiltInGuide, getPuzzleList, sendTry } from "./api";
import { AnswerStep, Solved, Wrong } from "./footers";
import { Grade } from "./Grade";
import { PuzzleListPage } from "./PuzzleListPage";
import { markSolved, nextUnsolved } from "./progress";
import { sessionOf } from "./session";
import { chanceText, puzzleName } from "./text";
import type { PuzzleList, PuzzleTry } from "./types";
import { useTry } from "./useTry";
import "../../../room/replay/replay.css";
import "./puzzles.css";

/** A puzzle or a short lesson, on the real board. */
export function PuzzlePage() {
  const { puzzle } = currentRoute();
  return puzzle ? <Loading id={puzzle} /> : <PuzzleListPage />;
}

function Loading({ id }: { id: string }) {
  const loaded = useLoad(() => Promise.all([getPuzzleList(), getBuiltInGuide(), sendTry(id, [])]));
  if (!loaded || loaded instanceof Error) return <PlaceholderPage error={loaded} />;
  const [list, guide, start] = loaded;
  return <Solving id={id} list={list} guide={guide} start={start} />;
}

function Solving(props: { id: string; list: PuzzleList; guide: TsumiGuide; start: PuzzleTry }) {
  const { id, list, guide, start } = props;
  const trying = useTry(id, start);
  const [showsAnswer, setShowsAnswer] = useState(false);
  const { wrong, result } = trying.current;
  const session = sessionOf(guide, trying, showsAnswer);

  const puzzle = list.puzzles.find((each) => each.id === id);
  const lesson = list.lessons.find((each) => each.id === id);
  const kind = lesson ? "lessons" : "puzzles";
  useEffect(() => {
    if (result && !showsAnswer) markSolved(kind, id);
  }, [result]);

  const restart = (withAnswer: boolean) => () => {
    trying.restart();
    setShowsAnswer(withAnswer);
  };
  const ideas = puzzle?.ideas ?? [];
  const footer = result ? (
    <Solved
      solved={trying.current}
      ideas={ideas}
      next={nextUnsolved<{ id: string }>(kind, list[kind], id)?.id}
      isLesson={!!lesson}
      wasShown={showsAnswer}
    />
  ) : showsAnswer ? (
    <AnswerStep session={session} trying={trying} />
  ) : (
    wrong && <Wrong wrong={wrong} ideas={ideas} trying={trying} />
  );

  const toDojo = (
    <Button kind="tool" icon="home" onClick={() => navigate({ dojo: "" })}>
      {t("道場", "Dojo")}
    </Button>
  );
  return (
    <Page game={profile} kind="playing puzzle" tools={toDojo}>
      <section class="coach">
        <Button
          kind="quiet"
          icon="previous"
          label={t("すべての問題", "All puzzles")}
          onClick={() => navigate({ puzzles: "" })}
        />
        <div class="fine-print">
          <h1>
            {lesson && localize(lesson.title)}
            {puzzle && (
              <>
                {puzzleName(list.puzzles.indexOf(puzzle))} <Grade grade={puzzle.grade} />
              </>
            )}
          </h1>
          <p class="goal">{lesson ? localize(lesson.text) : goalText(start.chance)}</p>
        </div>
        <Button kind="stacked" icon={showsAnswer ? "undo" : "bulb"} onClick={restart(!showsAnswer)}>
          {showsAnswer ? t("自分で", "Try it") : t("こたえ", "Answer")}
        </Button>
      </section>
      <Match session={session} localSessions={[]} footer={footer} />
    </Page>
  );
}

const goalText = (chance: string) =>
  t(
    `このターンで勝とう！ 勝率${chanceText(chance)}になる手順が正解です。`,
    `Win this turn! Find a line with a ${chanceText(chance)} chance.`,
  );
