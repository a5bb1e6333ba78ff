import { call } from "../shell/api";
import { verbatim } from "../shell/furigana";
import { say } from "../shell/language";
import { recall, remember } from "../shell/memory";

export interface KnownSet {
  id: string;
  game: string;
  name: string;
  /** From its edit link. */
  token?: string | undefined;
}

/** The sets that this browser has made or opened, the latest first. */
export const knownSets = (game?: string) =>
  (recall<KnownSet[]>("sets") ?? []).filter((each) => !game || each.game === game);

export const tokenOf = (id: string) => knownSets().find((each) => each.id === id)?.token;

export function forgetSet(id: string): void {
  remember(
    "sets",
    knownSets().filter((each) => each.id !== id),
  );
}

export function knowSet(set: KnownSet): void {
  remember("sets", [set, ...knownSets().filter(({ id }) => id !== set.id)]);
}

/** Only a built-in set has no name. */
export const setName = ({ name }: { name: string }) =>
  name ? verbatim(name) : say("標準のセット", "The built-in set");

export const setPath = (id: string) => `/sets/${encodeURIComponent(id)}`;

export const askOfSet = <T>(id: string, method: string, path: string, body?: unknown) =>
  call<T>(method, setPath(id) + path, body, tokenOf(id));
