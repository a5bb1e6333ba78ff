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
  /** Its token is kept, so that the set can be restored. */
  deleted?: true;
}

const allSets = () => readStored<KnownSet[]>("sets") ?? [];
const allBut = (id: string) => allSets().filter((each) => each.id !== id);

/** The sets that this browser has made or opened, the latest first. */
export const knownSets = (game: string) =>
  allSets().filter((each) => each.game === game && !each.deleted);

export const deletedSets = () => allSets().filter(({ deleted }) => deleted);

export const editTokenOf = (id: string) => allSets().find((each) => each.id === id)?.token;

export const forgetSet = (id: string) => writeStored("sets", allBut(id));

export const markDeleted = (id: string) =>
  writeStored(
    "sets",
    allSets().map((each) => (each.id === id ? { ...each, deleted: true } : each)),
  );

/** A token that the browser has is kept, even if another tab stored it a moment ago. */
export function rememberSet(set: KnownSet): void {
  writeStored("sets", [{ ...set, token: set.token ?? editTokenOf(set.id) }, ...allBut(set.id)]);
}

/** Only a built-in set has no name. */
export const setName = ({ name }: { name: string }) =>
  name ? verbatim(name) : t("標準のセット", "The built-in set");

/** A set's requests, sent with its edit token if this browser has one. */
export const apiOfSet = (id: string) => setApi(id, editTokenOf(id));
