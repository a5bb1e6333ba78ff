import { language } from "../i18n/language";
import { apiUrl, call } from "./http";
import type { CardSaved, DeckReport, SetMade, SetPage, SharedDeck, Stored } from "./types";

export type SetApi = ReturnType<typeof setApi>;
export type FileFormat = "zip" | "xlsx" | "csv" | "tsv";

const setPath = (id: string) => `/sets/${encodeURIComponent(id)}`;

export const copySet = (copy_of: string, name: string, blank: boolean) =>
  call<SetMade>("POST", "/sets", { copy_of, name, blank });
export const importSet = (name: string, file: Blob) =>
  call<SetMade>("POST", `/sets/file?name=${encodeURIComponent(name)}`, file);
export const shareDeck = (deck: SharedDeck) => call<Stored>("POST", "/decks", deck);
export const getSharedDeck = (code: string) =>
  call<SharedDeck>("GET", `/decks/${encodeURIComponent(code)}`);

export const pictureUrl = (name: string) => apiUrl(`/pictures/${encodeURIComponent(name)}`).href;
export const setFileUrl = (set: string, format: FileFormat) =>
  apiUrl(`${setPath(set)}/file?format=${format}&language=${language()}`).href;
export const templateUrl = (game: string, format: FileFormat) =>
  apiUrl(`/games/${game}/template?format=${format}&language=${language()}`).href;

export function setApi(set: string, token?: string) {
  const request = <T>(method: string, path: string, body?: unknown) =>
    call<T>(method, setPath(set) + path, body, token);
  return {
    request,
    read: () => request<SetPage>("GET", ""),
    rename: (name: string) => request<object>("PATCH", "", { name }),
    delete: () => request<object>("DELETE", ""),
    replaceCards: (file: Blob) => request<object>("PUT", "/file", file),
    addPicture: (file: Blob) => request<Stored>("POST", "/pictures", file),
    saveCard: (pile: string, card: object) => request<CardSaved>("PUT", `/cards/${pile}`, card),
    deleteCard: (pile: string, card: string) =>
      request<object>("DELETE", `/cards/${pile}/${encodeURIComponent(card)}`),
    checkDeck: (deck: string | string[]) => request<DeckReport>("POST", "/deck-check", { deck }),
  };
}
