import { navigate } from "../../../app/route";
import { t } from "../../../i18n/language";
import { Button } from "../../../ui/Button";
import { useLoad } from "../../../ui/loading";
import { getPuzzleList } from "./api";
import { LessonLinks, Progress, TodaysPuzzle } from "./links";
import { solvedIds } from "./progress";

/** Today's puzzle, the way to all the others, and the lessons. */
export function PuzzleLinks() {
  const loaded = useLoad(getPuzzleList);
  const list = loaded instanceof Error ? null : loaded;
  const solved = solvedIds("puzzles");
  return (
    <section class="column puzzle-links">
      <h2>{t("詰めつみ", "Puzzles")}</h2>
      {loaded instanceof Error && <p class="panel">{loaded.message}</p>}
      {list && (
        <>
          <TodaysPuzzle puzzles={list.puzzles} />
          <Button kind="row spread" onClick={() => navigate({ puzzles: "" })}>
            <span>{t("すべての問題", "All puzzles")}</span>
            <Progress of={list.puzzles} solved={solved} />
          </Button>
          <LessonLinks lessons={list.lessons} />
        </>
      )}
    </section>
  );
}
