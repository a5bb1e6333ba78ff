import { navigate } from "../../../app/route";
import { useTabState } from "../../../app/storage";
import { localize, t, termsOf } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { classes } from "../../../ui/classes";
import { useLoad } from "../../../ui/loading";
import { Page, PlaceholderPage } from "../../../ui/Page";
import { profile } from "../profile";
import { getPuzzleList } from "./api";
import { Grade } from "./Grade";
import { LessonLinks, Progress, SolvedMark, TodaysPuzzle } from "./links";
import { solvedIds } from "./progress";
import { GRADES, ideaNames } from "./text";
import type { ListedPuzzle } from "./types";

export function PuzzleListPage() {
  const list = useLoad(getPuzzleList);
  if (!list || list instanceof Error) return <PlaceholderPage error={list} />;
  return (
    <Page game={profile} kind="puzzle-list">
      <main class="column">
        <div class="row spread">
          <h1>{t("詰めつみ", "Puzzles")}</h1>
          <Button kind="quiet" icon="previous" onClick={() => navigate({ dojo: "" })}>
            {t("道場へ", "The dojo")}
          </Button>
        </div>
        <p>
          {t(
            "このターンで勝てる確率が、いちばん高い手順をさがそう。サイコロの運は関係なし。同じ確率なら、どの手順でも正解です。",
            "Find the line most likely to win this turn. Luck plays no part, and any line with the same chance is right.",
          )}
        </p>
        <TodaysPuzzle puzzles={list.puzzles} />
        <ByGrade puzzles={list.puzzles} />
        <LessonLinks lessons={list.lessons} />
      </main>
    </Page>
  );
}

function ByGrade({ puzzles }: { puzzles: ListedPuzzle[] }) {
  // Kept for the tab, so that the list is as it was left after a puzzle.
  const [idea, setIdea] = useTabState("puzzle idea", "");
  const [opened, setOpened] = useTabState<number[]>("puzzle grades", []);
  const solved = solvedIds("puzzles");
  const chosen = puzzles.filter(({ ideas }) => !idea || ideas.some((each) => each === idea));
  const toggle = (grade: number, isOpen: boolean) =>
    setOpened((before) => [...before.filter((each) => each !== grade), ...(isOpen ? [grade] : [])]);
  return (
    <div>
      <label class="option">
        {t("テーマ", "Idea")}
        <select value={idea} onChange={(event) => setIdea(event.currentTarget.value)}>
          <option value="">{t("すべて", "any")}</option>
          {termsOf(ideaNames).map((each) => (
            <option key={each} value={each}>
              {localize(ideaNames[each])}
            </option>
          ))}
        </select>
      </label>
      {GRADES.map((grade) => {
        const ofGrade = chosen.filter((each) => each.grade === grade);
        if (ofGrade.length === 0) return null;
        return (
          <details
            key={grade}
            open={opened.includes(grade)}
            onToggle={(event) => toggle(grade, event.currentTarget.open)}
          >
            <summary>
              <Grade grade={grade} /> <Progress of={ofGrade} solved={solved} />
            </summary>
            <div class="puzzle-numbers">
              {ofGrade.map((puzzle) => (
                <Button
                  key={puzzle.id}
                  kind={classes(solved.has(puzzle.id) && "solved")}
                  onClick={() => navigate({ puzzle: puzzle.id })}
                >
                  {puzzles.indexOf(puzzle) + 1}
                  {solved.has(puzzle.id) && <SolvedMark />}
                </Button>
              ))}
            </div>
          </details>
        );
      })}
    </div>
  );
}
