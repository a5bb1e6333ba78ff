import { serverUrl } from "./host";
import { answerOf, authorization, http } from "./http";
import { type Send, send, sendSlow } from "./requests";
import type { ChosenDeck, Joining, Localized, NewTournament, OptionChanges } from "./types";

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

/** A room's requests, as the member whose token is given. Those that change it go by `fetch`. */
export function roomApi(room: string, token?: string, fetch: Send = send) {
  const headers = authorization(token);
  const toRoom = { headers, params: { path: { room } } };
  const change = { ...toRoom, fetch };
  const toMember = (member: number) => ({ headers, fetch, params: { path: { room, member } } });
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
    results: () => answerOf(http.GET("/api/rooms/{room}/results", toRoom)),
    resultsFile(language: keyof Localized) {
      const query = { language, utc_offset: -new Date().getTimezoneOffset() };
      const params = { path: { room }, query };
      return answerOf(
        http.GET("/api/rooms/{room}/results.csv", { headers, params, parseAs: "blob" }),
      );
    },

    // Members
    join: (body: Joining) => answerOf(http.POST("/api/rooms/{room}/join", { ...change, body })),
    addBot: (bot?: string, may_wait = false) =>
      answerOf(http.POST("/api/rooms/{room}/bots", { ...change, body: { bot, may_wait } })),
    removeMember: (member: number) =>
      answerOf(http.DELETE("/api/rooms/{room}/members/{member}", toMember(member))),
    setWatching: (member: number, watching: boolean) =>
      answerOf(
        http.PUT("/api/rooms/{room}/members/{member}/watching", {
          ...toMember(member),
          body: { watching, may_wait: true },
        }),
      ),
    choosePortrait: (portrait: string) =>
      answerOf(http.PUT("/api/rooms/{room}/portrait", { ...change, body: { portrait } })),
    startCover: (member: number) =>
      answerOf(http.PUT("/api/rooms/{room}/members/{member}/cover", toMember(member))),
    endCover: (member: number) =>
      answerOf(http.DELETE("/api/rooms/{room}/members/{member}/cover", toMember(member))),
    claimSeat: (member: number, token: string) =>
      answerOf(http.POST("/api/rooms/{room}/claims", { ...change, body: { member, token } })),
    ownClaim: () => answerOf(http.GET("/api/rooms/{room}/claim", toRoom)),
    withdrawClaim: () => answerOf(http.DELETE("/api/rooms/{room}/claim", change)),
    devices: () => answerOf(http.GET("/api/rooms/{room}/devices", toRoom)),
    signOut: (device: number) =>
      answerOf(http.DELETE("/api/rooms/{room}/devices/{number}", { ...toNumbered(device), fetch })),
    answerClaim: (claim: number, granted: boolean) =>
      answerOf(
        http.POST("/api/rooms/{room}/claims/{number}", {
          ...toNumbered(claim),
          fetch,
          body: { granted },
        }),
      ),
    setHost: (member: number) =>
      answerOf(http.PUT("/api/rooms/{room}/host", { ...change, body: { member } })),
    chat: (id: string, text: string) =>
      answerOf(http.POST("/api/rooms/{room}/chat", { ...change, body: { id, text } })),

    // The lobby
    changeGame: (game: string) =>
      answerOf(http.PUT("/api/rooms/{room}/game", { ...change, body: { game } })),
    choosePlayers: (members: number[]) =>
      answerOf(http.PUT("/api/rooms/{room}/players", { ...change, body: { members } })),
    letWinnerStay: (stays: boolean) =>
      answerOf(http.PUT("/api/rooms/{room}/winner-stays", { ...change, body: { stays } })),
    setLocked: (locked: boolean) =>
      answerOf(http.PUT("/api/rooms/{room}/lock", { ...change, body: { locked } })),
    setKeepDays: (days: number | null) =>
      answerOf(http.PUT("/api/rooms/{room}/keep", { ...change, body: { days } })),
    setOptions: (body: OptionChanges) =>
      answerOf(http.PATCH("/api/rooms/{room}/options", { ...change, body })),
    chooseSet: (set: string) =>
      answerOf(http.PUT("/api/rooms/{room}/set", { ...change, body: { set } })),
    allowOwnSets: (allowed: boolean) =>
      answerOf(http.PUT("/api/rooms/{room}/own-sets", { ...change, body: { allowed } })),
    chooseDeck: (member: number, body: ChosenDeck) =>
      answerOf(http.PUT("/api/rooms/{room}/members/{member}/deck", { ...toMember(member), body })),
    checkDeck: (deck: string | string[], players?: number) =>
      answerOf(http.POST("/api/rooms/{room}/deck-check", { ...toRoom, body: { deck, players } })),
    start: (first: number | null = null) =>
      answerOf(http.POST("/api/rooms/{room}/start", { ...change, body: { first } })),
    askForRematch: () => answerOf(http.POST("/api/rooms/{room}/rematch", change)),

    // Tables and tournaments
    openTables: () => answerOf(http.POST("/api/rooms/{room}/tables", change)),
    closeTables: () => answerOf(http.DELETE("/api/rooms/{room}/tables", change)),
    startTournament: (body: NewTournament) =>
      answerOf(http.POST("/api/rooms/{room}/tournament", { ...change, body })),
    nextRound: () => answerOf(http.POST("/api/rooms/{room}/tournament/next", change)),
    decide: (member: number, result: "win" | "draw") =>
      answerOf(
        http.POST("/api/rooms/{room}/tournament/decisions", {
          ...change,
          body: { member, result },
        }),
      ),
    stopTournament: () => answerOf(http.POST("/api/rooms/{room}/tournament/stop", change)),

    // A match. Its moves go on the socket: see connection.ts.
    takeBack: (id: string, steps: number) =>
      answerOf(http.POST("/api/rooms/{room}/take-back", { ...change, body: { id, steps } })),
    say: (id: string, text: string) =>
      answerOf(http.POST("/api/rooms/{room}/statements", { ...change, body: { id, text } })),
    hint: () => answerOf(http.GET("/api/rooms/{room}/hint", { ...toRoom, fetch: sendSlow })),
    resign: () => answerOf(http.POST("/api/rooms/{room}/resign", change)),
    offerDraw: () => answerOf(http.POST("/api/rooms/{room}/draw", change)),
    acceptDraw: () =>
      answerOf(http.POST("/api/rooms/{room}/draw", { ...change, body: { accept: true } })),
    declineDraw: () => answerOf(http.DELETE("/api/rooms/{room}/draw", change)),
    pause: () => answerOf(http.POST("/api/rooms/{room}/pause", change)),
    resume: () => answerOf(http.POST("/api/rooms/{room}/resume", change)),
    addTime: () => answerOf(http.POST("/api/rooms/{room}/add-time", change)),
    stop: () => answerOf(http.POST("/api/rooms/{room}/stop", change)),
  };
}
