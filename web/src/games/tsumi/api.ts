import { answerOf, http } from "../../api/http";
import { Refused } from "../../api/Refused";
import { sendSlow } from "../../api/requests";
import type { RoomApi } from "../../api/rooms";
import type { SetApi } from "../../api/sets";
import type { DeckReport } from "../../api/types";
import type { Ability, DeckTrial } from "./types";

export const getReview = (record: Blob) =>
  answerOf(http.POST("/api/reviews", { body: record, fetch: sendSlow }));

export const getCoaching = ({ toRoom }: RoomApi) =>
  answerOf(http.GET("/api/rooms/{room}/coaching", { ...toRoom, fetch: sendSlow }));

export const practise = (record: Blob, query: { seat: number; step: string[]; frame?: number }) =>
  answerOf(http.POST("/api/practice", { body: record, params: { query }, fetch: sendSlow }));

export const playSandbox = ({ toSet }: SetApi, tile: string, steps: string[]) =>
  answerOf(http.POST("/api/sets/{set_id}/sandbox", { ...toSet, body: { tile, steps } }));

/** The route serves every game, so its answer is narrowed here. */
export async function parseAbility(
  { toSet }: SetApi,
  text: string,
  when: "special" | "flip" | null,
): Promise<Ability> {
  const parsed = await answerOf(
    http.POST("/api/sets/{set_id}/effects", { ...toSet, body: { text, when } }),
  );
  if (!("when" in parsed)) throw new Refused("fault");
  return parsed;
}

/** Judges decks against a set, or against a room's copy of one under the room's house rules. */
export interface DeckApi {
  check(deck: string | string[]): Promise<DeckReport>;
  trial(deck: string[]): Promise<DeckTrial>;
}

export const deckApiOfRoom = ({ checkDeck, toRoom }: RoomApi): DeckApi => ({
  check: checkDeck,
  trial: (deck) =>
    answerOf(
      http.POST("/api/rooms/{room}/deck-trial", { ...toRoom, body: { deck }, fetch: sendSlow }),
    ),
});

export const deckApiOfSet = ({ checkDeck, toSet }: SetApi): DeckApi => ({
  check: checkDeck,
  trial: (deck) =>
    answerOf(
      http.POST("/api/sets/{set_id}/deck-trial", { ...toSet, body: { deck }, fetch: sendSlow }),
    ),
});
