import { apiUrl, call } from "./http";
import type { Advice, Claimed, DeckReport, Guide, Joined, RoomInfo, Snapshot } from "./types";

export type RoomApi = ReturnType<typeof roomApi>;
export type CardsQuery = { next?: boolean; member?: number };

export const createRoom = (game: string, name: string) =>
  call<Joined>("POST", "/rooms", { game, name });

export const roomPath = (code: string) => `/rooms/${encodeURIComponent(code)}`;

export const qrCodeUrl = (room: string) => apiUrl(`${roomPath(room)}/qr.svg`).href;

export function roomApi(room: string, token?: string) {
  const request = <T>(method: string, path: string, body?: unknown) =>
    call<T>(method, roomPath(room) + path, body, token);
  return {
    request,
    info: () => request<RoomInfo>("GET", ""),
    view: () => request<Snapshot>("GET", "/view"),
    cards: (query: CardsQuery = {}) =>
      request<Guide>(
        "GET",
        `/cards?${new URLSearchParams(Object.entries(query).map(([k, v]) => [k, String(v)]))}`,
      ),
    record: (match: number) => request<object>("GET", `/matches/${match}`),
    hint: () => request<Advice>("GET", "/hint"),
    join: (name: string, watching: boolean) => request<Joined>("POST", "/join", { name, watching }),
    claimSeat: (member: number) => request<Claimed>("POST", "/claims", { member }),
    answerClaim: (claim: number, granted: boolean) =>
      request<object>("POST", `/claims/${claim}`, { granted }),
    addBot: (bot?: string) => request<object>("POST", "/bots", { bot }),
    removeMember: (member: number) => request<object>("DELETE", `/members/${member}`),
    setWatching: (member: number, watching: boolean) =>
      request<object>("PUT", `/members/${member}/watching`, { watching }),
    startCover: (member: number) => request<object>("PUT", `/members/${member}/cover`),
    endCover: (member: number) => request<object>("DELETE", `/members/${member}/cover`),
    setHost: (member: number) => request<object>("PUT", "/host", { member }),
    setLocked: (locked: boolean) => request<object>("PUT", "/lock", { locked }),
    setKeepDays: (days: number | null) => request<object>("PUT", "/keep", { days }),
    setOptions: (options: object) => request<object>("PATCH", "/options", options),
    chooseSet: (set: string) => request<object>("PUT", "/set", { set }),
    allowOwnSets: (allowed: boolean) => request<object>("PUT", "/own-sets", { allowed }),
    chooseDeck: (member: number, deck: unknown, set?: string) =>
      request<object>("PUT", `/members/${member}/deck`, { deck, set }),
    checkDeck: (deck: string | string[], players?: number) =>
      request<DeckReport>("POST", "/deck-check", { deck, players }),
    start: (first: number | null = null) => request<object>("POST", "/start", { first }),

    takeBack: (id: string, steps: number) => request<object>("POST", "/take-back", { id, steps }),
    say: (id: string, text: string) => request<object>("POST", "/statements", { id, text }),
    chat: (id: string, text: string) => request<object>("POST", "/chat", { id, text }),
    declineDraw: () => request<object>("DELETE", "/draw"),
    offerOrAcceptDraw: () => request<object>("POST", "/draw"),
    addTime: () => request<object>("POST", "/add-time"),
    askForRematch: () => request<object>("POST", "/rematch"),
    resign: () => request<object>("POST", "/resign"),
    pause: () => request<object>("POST", "/pause"),
    resume: () => request<object>("POST", "/resume"),
    stop: () => request<object>("POST", "/stop"),
  };
}
