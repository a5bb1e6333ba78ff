import { language } from "../i18n/language";
import { serverUrl } from "./host";
import { answerOf, authorization, http } from "./http";
import { randomId } from "./randomId";
import { sendSlow } from "./requests";
import type { CardPatch, PileName, SetEntry, StoredDeck } from "./types";

export type SetApi = ReturnType<typeof setApi>;
export type FileFormat = "zip" | "xlsx" | "csv" | "tsv";

/** The edit token is chosen here, so that a request that is sent twice makes one set. */
export function copySet(original: string, name: string, blank: boolean) {
  const token = Array.from({ length: 3 }, randomId).join("-");
  return answerOf(http.POST("/api/sets", { body: { copy_of: original, name, blank, token } }));
}

export const previewFile = (file: Blob, encoding: string | null) =>
  answerOf(
    http.POST("/api/file-previews", {
      params: { query: { encoding } },
      body: file,
      fetch: sendSlow,
    }),
  );

/** It may be unfinished, since its owner has seen its problems in the preview. */
export const importSet = (name: string, file: Blob, encoding: string | null) =>
  answerOf(
    http.POST("/api/sets/file", {
      params: { query: { name, encoding, draft: true } },
      body: file,
      fetch: sendSlow,
    }),
  );

export const shareDeck = (deck: StoredDeck) => answerOf(http.POST("/api/decks", { body: deck }));

export const getSharedDeck = (code: string) =>
  answerOf(http.GET("/api/decks/{code}", { params: { path: { code } } }));

export const pictureUrl = (name: string) => serverUrl(`/api/pictures/${encodeURIComponent(name)}`);

export const setFileUrl = (set: string, format: FileFormat) =>
  serverUrl(`/api/sets/${encodeURIComponent(set)}/file?format=${format}&language=${language()}`);

export const templateUrl = (game: string, format: FileFormat) =>
  serverUrl(`/api/games/${game}/template?format=${format}&language=${language()}`);

/** A set's requests. Those that change it need its edit token. */
export function setApi(set: string, token?: string) {
  const headers = authorization(token);
  const path = { set_id: set };
  const toSet = { headers, params: { path } };
  const toCard = (pile: PileName, card: string) => ({
    headers,
    params: { path: { ...path, pile, card } },
  });
  return {
    /** The path and token, for a game to call a route of its own. */
    toSet,

    read: () => answerOf(http.GET("/api/sets/{set_id}", toSet)),
    rename: (name: string) =>
      answerOf(http.PATCH("/api/sets/{set_id}", { ...toSet, body: { name } })),
    delete: () => answerOf(http.DELETE("/api/sets/{set_id}", toSet)),
    restore: () => answerOf(http.POST("/api/sets/{set_id}/restore", toSet)),
    history: () => answerOf(http.GET("/api/sets/{set_id}/changes", toSet)),
    undo: (number: number) =>
      answerOf(
        http.POST("/api/sets/{set_id}/changes/{number}/undo", {
          headers,
          params: { path: { ...path, number } },
        }),
      ),
    replaceCards: (file: Blob, encoding: string | null) =>
      answerOf(
        http.PUT("/api/sets/{set_id}/file", {
          headers,
          params: { path, query: { encoding, draft: true } },
          body: file,
          fetch: sendSlow,
        }),
      ),
    addPicture: (file: Blob) =>
      answerOf(http.POST("/api/sets/{set_id}/pictures", { ...toSet, body: file, fetch: sendSlow })),
    saveCard: (pile: PileName, body: SetEntry) =>
      answerOf(
        http.PUT("/api/sets/{set_id}/cards/{pile}", {
          headers,
          params: { path: { ...path, pile } },
          body,
        }),
      ),
    editCard: (pile: PileName, card: string, body: CardPatch) =>
      answerOf(
        http.PATCH("/api/sets/{set_id}/cards/{pile}/{card}", { ...toCard(pile, card), body }),
      ),
    deleteCard: (pile: PileName, card: string) =>
      answerOf(http.DELETE("/api/sets/{set_id}/cards/{pile}/{card}", toCard(pile, card))),
    checkDeck: (deck: string | string[]) =>
      answerOf(http.POST("/api/sets/{set_id}/deck-check", { ...toSet, body: { deck } })),
  };
}
