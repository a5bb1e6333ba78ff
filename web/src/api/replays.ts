import { call } from "./http";
import type { Replay } from "./types";

export const getLesson = (game: string) => call<Replay>("GET", `/games/${game}/lesson`);

export const getFrames = (record: Blob, seat: number | null, start: number) =>
  call<Replay>("POST", `/replays?start=${start}${seat === null ? "" : `&seat=${seat}`}`, record);
