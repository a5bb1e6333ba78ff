import { setApi } from "../api/sets";
import { readStored, writeStored } from "../app/storage";
import { verbatim } from "../i18n/furigana";
import { t } from "../i18n/language";

export interface KnownSet {
  id: string;
  game: string;
  name: string;
  /** The edit token, if this browser made the set or opened its edit link. */
  token?: string | undefined;
}

/** The sets that this browser has made or opened, the latest first. */
export const knownSets = (game?: string) =>
  (readStored<KnownSet[]>("sets") ?? []).filter((each) => !game || each.game === game);

export const editTokenOf = (id: string) => knownSets().find((each) => each.id === id)?.token;

export function forgetSet(id: string): void {
  writeStored(
    "sets",
    knownSets().filter((each) => each.id !== id),
  );
}

export function rememberSet(set: KnownSet): void {
  writeStored("sets", [set, ...knownSets().filter(({ id }) => id !== set.id)]);
}

/** Only a built-in set has no name. */
export const setName = ({ name }: { name: string }) =>
  name ? verbatim(name) : t("標準のセット", "The built-in set");

/** A set's requests, sent with its edit token if this browser has one. */
export const apiOfSet = (id: string) => setApi(id, editTokenOf(id));
