import { answerOf, authorization, http } from "./http";
import { serverUrl } from "./transport";
import type { ChosenDeck, OptionChanges } from "./types";

export type RoomApi = ReturnType<typeof roomApi>;

/** Whose cards to read: the next match's, or those of a set that a member brings. */
export interface CardsQuery {
  next?: boolean;
  member?: number;
}

export const createRoom = (game: string, name: string) =>
  answerOf(http.POST("/api/rooms", { body: { game, name } }));

export const qrCodeUrl = (room: string) =>
  serverUrl(`/api/rooms/${encodeURIComponent(room)}/qr.svg`);

/** A room's requests, sent as the member whose token is given. */
export function roomApi(room: string, token?: string) {
  const headers = authorization(token);
  const toRoom = { headers, params: { path: { room } } };
  const toMember = (member: number) => ({ headers, params: { path: { room, member } } });
  const toNumbered = (number: number) => ({ headers, params: { path: { room, number } } });
  return {
    /** The path and token, for a game to call a route of its own. */
    toRoom,

    info: () => answerOf(http.GET("/api/rooms/{room}", toRoom)),
    view: () => answerOf(http.GET("/api/rooms/{room}/view", toRoom)),
    cards: (query: CardsQuery) =>
      answerOf(http.GET("/api/rooms/{room}/cards", { headers, params: { path: { room }, query } })),
    record: (match: number) =>
      answerOf(http.GET("/api/rooms/{room}/matches/{number}", toNumbered(match))),

    // Members
    join: (name: string, watching: boolean) =>
      answerOf(http.POST("/api/rooms/{room}/join", { ...toRoom, body: { name, watching } })),
    addBot: (bot?: string) =>
      answerOf(http.POST("/api/rooms/{room}/bots", { ...toRoom, body: { bot } })),
    removeMember: (member: number) =>
      answerOf(http.DELETE("/api/rooms/{room}/members/{member}", toMember(member))),
    setWatching: (member: number, watching: boolean) =>
      answerOf(
        http.PUT("/api/rooms/{room}/members/{member}/watching", {
          ...toMember(member),
          body: { watching },
        }),
      ),
    startCover: (member: number) =>
      answerOf(http.PUT("/api/rooms/{room}/members/{member}/cover", toMember(member))),
    endCover: (member: number) =>
      answerOf(http.DELETE("/api/rooms/{room}/members/{member}/cover", toMember(member))),
    claimSeat: (member: number) =>
      answerOf(http.POST("/api/rooms/{room}/claims", { ...toRoom, body: { member } })),
    answerClaim: (claim: number, granted: boolean) =>
      answerOf(
        http.POST("/api/rooms/{room}/claims/{number}", { ...toNumbered(claim), body: { granted } }),
      ),
    setHost: (member: number) =>
      answerOf(http.PUT("/api/rooms/{room}/host", { ...toRoom, body: { member } })),
    chat: (id: string, text: string) =>
      answerOf(http.POST("/api/rooms/{room}/chat", { ...toRoom, body: { id, text } })),

    // The lobby
    setLocked: (locked: boolean) =>
      answerOf(http.PUT("/api/rooms/{room}/lock", { ...toRoom, body: { locked } })),
    setKeepDays: (days: number | null) =>
      answerOf(http.PUT("/api/rooms/{room}/keep", { ...toRoom, body: { days } })),
    setOptions: (body: OptionChanges) =>
      answerOf(http.PATCH("/api/rooms/{room}/options", { ...toRoom, body })),
    chooseSet: (set: string) =>
      answerOf(http.PUT("/api/rooms/{room}/set", { ...toRoom, body: { set } })),
    allowOwnSets: (allowed: boolean) =>
      answerOf(http.PUT("/api/rooms/{room}/own-sets", { ...toRoom, body: { allowed } })),
    chooseDeck: (member: number, body: ChosenDeck) =>
      answerOf(http.PUT("/api/rooms/{room}/members/{member}/deck", { ...toMember(member), body })),
    checkDeck: (deck: string | string[], players?: number) =>
      answerOf(http.POST("/api/rooms/{room}/deck-check", { ...toRoom, body: { deck, players } })),
    start: (first: number | null = null) =>
      answerOf(http.POST("/api/rooms/{room}/start", { ...toRoom, body: { first } })),
    askForRematch: () => answerOf(http.POST("/api/rooms/{room}/rematch", toRoom)),

    // A match. Its moves go on the socket: see connection.ts.
    takeBack: (id: string, steps: number) =>
      answerOf(http.POST("/api/rooms/{room}/take-back", { ...toRoom, body: { id, steps } })),
    say: (id: string, text: string) =>
      answerOf(http.POST("/api/rooms/{room}/statements", { ...toRoom, body: { id, text } })),
    hint: () => answerOf(http.GET("/api/rooms/{room}/hint", toRoom)),
    resign: () => answerOf(http.POST("/api/rooms/{room}/resign", toRoom)),
    offerOrAcceptDraw: () => answerOf(http.POST("/api/rooms/{room}/draw", toRoom)),
    declineDraw: () => answerOf(http.DELETE("/api/rooms/{room}/draw", toRoom)),
    pause: () => answerOf(http.POST("/api/rooms/{room}/pause", toRoom)),
    resume: () => answerOf(http.POST("/api/rooms/{room}/resume", toRoom)),
    addTime: () => answerOf(http.POST("/api/rooms/{room}/add-time", toRoom)),
    stop: () => answerOf(http.POST("/api/rooms/{room}/stop", toRoom)),
  };
}
