import { answerOf, http } from "./http";
import { sendSlow } from "./requests";

export const getLesson = (game: string) =>
  answerOf(http.GET("/api/games/{game}/lesson", { params: { path: { game } } }));

/** One page of a record's frames, as `seat` saw them, or with nothing hidden if it is null. */
export const getFrames = (record: Blob, seat: number | null, start: number) =>
  answerOf(
    http.POST("/api/replays", {
      params: { query: { seat, start } },
      body: record,
      fetch: sendSlow,
    }),
  );
