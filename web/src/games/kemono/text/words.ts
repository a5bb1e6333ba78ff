import words from "../../../../../src/kemonoke/games/kemono/text/words.json";
import type { Phrases } from "../../../i18n/language";
import type {
  Ask,
  Identity,
  KemonoEvent,
  KemonoView,
  RoleCard,
  SkillView,
  Told,
  Verdict,
} from "../types";

// Python reads the same file. The types make tsc check that it has every word the engine uses.

export const roles: Phrases<Identity["role"]> = words.roles;
export const signs: Phrases<Identity["sign"]> = words.signs;
export const medals: Phrases<RoleCard["medal"]> = words.medals;
export const teams: Phrases<Identity["team"]> = words.teams;
export const phases: Phrases<KemonoView["phase"]> = words.phases;
export const positions: Phrases<KemonoView["centre"][number]> = words.positions;
export const topics: Phrases<Told["question"]["topic"]> = words.topics;
export const fates: Phrases<Verdict["fates"][number]> = words.fates;
export const bans: Phrases<NonNullable<SkillView["ban"]>> = words.bans;
export const prompts: Phrases<Ask["purpose"]> = words.prompts;

/** These two kinds of event have no sentence of their own. */
type Untold = "acted" | "lifted";
export const eventSentences = words.events satisfies Phrases<Exclude<KemonoEvent["kind"], Untold>>;

export const { places, markers, terms, statements, reasons } = words;
export const { hand_moves: handMoves, plain_voice: plainVoice } = words;
