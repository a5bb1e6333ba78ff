// What this browser keeps of a player's way up the ladder.
import { readStored, writeStored } from "../../../app/storage";
import { t } from "../../../i18n/language";
import { RANKS, type Rank } from "./ranks";

interface DojoGame {
  /** Its room and match, so that a reload does not count it twice. */
  id: string;
  bot: string;
  outcome: "won" | "lost" | "drawn";
}

const games = () => readStored<DojoGame[]>("dojo games") ?? [];

export function keepGame(game: DojoGame): void {
  if (!games().some(({ id }) => id === game.id)) writeStored("dojo games", [...games(), game]);
}

/** Against one rank, or against them all. */
export function recordText(rank?: Rank): string {
  const played = games().filter(({ bot }) => !rank || bot === rank.bot);
  const count = (of: DojoGame["outcome"]) => played.filter(({ outcome }) => outcome === of).length;
  const [won, lost, drawn] = [count("won"), count("lost"), count("drawn")];
  const draws = drawn > 0 ? t(`・引き分け${drawn}`, `, drawn ${drawn}`) : "";
  return t(`${won}勝${lost}敗`, `won ${won}, lost ${lost}`) + draws;
}

export const hasBeaten = (rank: Rank, among = games()) =>
  among.some(({ bot, outcome }) => bot === rank.bot && outcome === "won");

/** The number of the highest rank beaten, leaving out the game with this id. */
export function height(without?: string): number {
  const counted = games().filter(({ id }) => id !== without);
  return RANKS.map((rank) => hasBeaten(rank, counted)).lastIndexOf(true) + 1;
}

export const nextOpponent = () => RANKS[Math.min(height(), RANKS.length - 1)] as Rank;

/** The grade for beating the rank with this number. As in any dojo, the kyu count down. */
export function gradeName(beaten: number): string {
  if (beaten === 0) return t("見習い", "Novice");
  const kyu = RANKS.length - beaten;
  return kyu > 0 ? t(`${kyu}級`, `${kyu} kyu`) : t("初段", "1 dan");
}

export const metTiles = () => new Set(readStored<string[]>("dojo tiles"));

export function meetTiles(ids: string[]): void {
  const met = metTiles();
  if (ids.some((id) => !met.has(id))) writeStored("dojo tiles", [...new Set([...met, ...ids])]);
}

export const chosenDeck = () => readStored<string>("dojo deck") ?? "king-rush";
export const chooseDeck = (id: string) => writeStored("dojo deck", id);
