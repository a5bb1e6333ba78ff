import words from "../../../../../src/kemonoke/games/tsumi/text/words.json";
import type { Phrases } from "../../../i18n/language";
import type { Barred, Change, TileCard, TsumiEvent } from "../types";

// Python reads the same file. The types make tsc check that it has every word the engine uses.

export const tribes: Phrases<NonNullable<TileCard["tribe"]>> = words.tribes;
export const gaits: Phrases<NonNullable<TileCard["move"]>> = words.gaits;
export const faces: Phrases<NonNullable<TsumiEvent["face"]>> = words.faces;
export const stats: Phrases<Change["stat"]> = words.stats;
export const barredReasons: Phrases<Barred["why"]> = words.barred;
export const obstacles: Phrases<NonNullable<TsumiEvent["why"]>> = words.obstacles;

/** The log leaves these kinds of event out. */
type Untold = "attack" | "tuck" | "shed";
export const eventSentences: Phrases<Exclude<TsumiEvent["kind"], Untold>> = words.events;

export const { terms, prompts } = words;
