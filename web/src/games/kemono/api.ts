import { call } from "../../api/http";
import type { RoomApi } from "../../api/rooms";
import type { SetApi } from "../../api/sets";
import type { HeadlineOdds, KemonoInfo, Mind, Reveal, Script } from "./types";

export const getInfo = (players: number) =>
  call<KemonoInfo>("GET", `/games/kemono?players=${players}`);

export const judgeRound = (round: object) => call<Reveal>("POST", "/judge", round);

export const getDealOdds = (room: RoomApi, deck: string[], players: number) =>
  room.request<HeadlineOdds>("POST", "/odds", { deck, players });

export const getMinds = (room: RoomApi) => room.request<Mind[]>("GET", "/minds");

export const parseScript = (set: SetApi, text: string) =>
  set.request<Script>("POST", "/effects", { text, when: null });
