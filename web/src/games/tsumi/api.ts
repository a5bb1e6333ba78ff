import { call } from "../../api/http";
import type { RoomApi } from "../../api/rooms";
import type { SetApi } from "../../api/sets";
import type { DeckReport } from "../../api/types";
import type { Ability, DeckTrial, Review, Tryout } from "./types";

export const getReview = (record: Blob) => call<Review>("POST", "/reviews", record);

export const playSandbox = (set: SetApi, tile: string, steps: string[]) =>
  set.request<Tryout>("POST", "/sandbox", { tile, steps });

export const parseAbility = (set: SetApi, text: string, when: "special" | "flip" | null) =>
  set.request<Ability>("POST", "/effects", { text, when });

/** Judges decks against a set, or against a room's copy of one under the room's house rules. */
export interface DeckApi {
  check(deck: string | string[]): Promise<DeckReport>;
  trial(deck: string[]): Promise<DeckTrial>;
}

export const deckApiOfRoom = (room: RoomApi): DeckApi => ({
  check: room.checkDeck,
  trial: (deck) => room.request("POST", "/deck-trial", { deck }),
});

export const deckApiOfSet = (set: SetApi): DeckApi => ({
  check: set.checkDeck,
  trial: (deck) => set.request("POST", "/deck-trial", { deck }),
});
