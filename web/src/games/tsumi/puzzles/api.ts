import { answerOf, http } from "../../../api/http";
import { Refused } from "../../../api/Refused";
import { profile } from "../profile";

/** For what never changes, so that going from one puzzle to the next costs a single request. */
function loadedOnce<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export const getPuzzleList = loadedOnce(() => answerOf(http.GET("/api/puzzles")));

export const getBuiltInGuide = loadedOnce(async () => {
  const params = { path: { game: profile.name } };
  const { guide } = await answerOf(http.GET("/api/games/{game}", { params }));
  if (guide.game !== "tsumi") throw new Refused("fault");
  return guide;
});

export const sendTry = (puzzle: string, steps: string[]) =>
  answerOf(
    http.POST("/api/puzzles/{puzzle}/tries", { params: { path: { puzzle } }, body: { steps } }),
  );
