// The parts that the dojo and the list of puzzles both show.
import { navigate } from "../../../app/route";
import { localize, t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { Icon } from "../../../ui/Icon";
import { Grade } from "./Grade";
import { puzzleOfToday, solvedIds } from "./progress";
import type { ListedLesson, ListedPuzzle } from "./types";
import "./puzzles.css";

export function TodaysPuzzle({ puzzles }: { puzzles: ListedPuzzle[] }) {
  const today = puzzleOfToday(puzzles);
  if (!today) return null;
  const isSolved = solvedIds("puzzles").has(today.id);
  return (
    <Button
      kind={isSolved ? "row spread" : "row spread primary"}
      onClick={() => navigate({ puzzle: today.id })}
    >
      <span>
        {t("今日の一問", "Today's puzzle")} {isSolved && <SolvedMark />}
      </span>
      <Grade grade={today.grade} />
    </Button>
  );
}

export function LessonLinks({ lessons }: { lessons: ListedLesson[] }) {
  const solved = solvedIds("lessons");
  return (
    <>
      <h3>{t("ミニレッスン", "Short lessons")}</h3>
      <div class="choices">
        {lessons.map(({ id, title }) => (
          <Button key={id} onClick={() => navigate({ puzzle: id })}>
            {localize(title)} {solved.has(id) && <SolvedMark />}
          </Button>
        ))}
      </div>
    </>
  );
}

export function Progress({ of, solved }: { of: ListedPuzzle[]; solved: Set<string> }) {
  const done = of.filter(({ id }) => solved.has(id)).length;
  return (
    <span class="small">
      {t(`${of.length}問中 ${done}問クリア`, `${done} of ${of.length} solved`)}
    </span>
  );
}

export function SolvedMark() {
  return (
    <span class="solved-mark" role="img" aria-label={t("クリア", "solved")}>
      <Icon name="check" />
    </span>
  );
}
