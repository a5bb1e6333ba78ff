import { answerOf, http } from "../../api/http";
import { Refused } from "../../api/Refused";
import type { RoomApi } from "../../api/rooms";
import type { SetApi } from "../../api/sets";
import type { AboutGame } from "../../api/types";
import { profile } from "./profile";
import type { FinalHands, KemonoAbout, Script } from "./types";

// A route that serves every game is typed as any game's answer, so it is narrowed here.

export async function getAbout(players: number): Promise<KemonoAbout> {
  const params = { path: { game: profile.name }, query: { players } };
  const about = await answerOf(http.GET("/api/games/{game}", { params }));
  if (!isKemonoAbout(about)) throw new Refused("fault");
  return about;
}

const isKemonoAbout = (about: AboutGame): about is KemonoAbout => about.guide.game === "kemono";

export async function parseScript({ toSet }: SetApi, text: string): Promise<Script> {
  const parsed = await answerOf(
    http.POST("/api/sets/{set_id}/effects", { ...toSet, body: { text } }),
  );
  if (!("naming" in parsed)) throw new Refused("fault");
  return parsed;
}

export const judgeRound = (body: FinalHands) => answerOf(http.POST("/api/judge", { body }));

export const getDealOdds = ({ toRoom }: RoomApi, deck: string[], players: number) =>
  answerOf(http.POST("/api/rooms/{room}/odds", { ...toRoom, body: { deck, players } }));

export const getMinds = ({ toRoom }: RoomApi) =>
  answerOf(http.GET("/api/rooms/{room}/minds", toRoom));
