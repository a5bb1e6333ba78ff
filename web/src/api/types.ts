// The schema's names for what all games share. Each game names its own in its types.ts.
import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Localized = Schemas["Localized"];
export type Refusal = Schemas["Refusal"];

export type AboutRoom = Schemas["AboutRoom"];
export type Member = Schemas["Member"];
export type Claim = Schemas["Claim"];
export type Claimed = Schemas["Claimed"];
export type ClaimStatus = Schemas["ClaimStatus"];
export type Joining = Schemas["Joining"];
export type Remark = Schemas["Remark"];
export type DeckChoice = Schemas["DeckChoice"];
export type ChosenDeck = Schemas["ChosenDeck"];
export type OptionChanges = Schemas["OptionChanges"];
export type Table = Schemas["TableSummary"];
export type Tournament = Schemas["TournamentSummary"];
export type NewTournament = Schemas["NewTournament"];
export type ListedMatch = Schemas["ListedMatch"];
export type Advice = Schemas["Advice"];

export type ClientMessage = Schemas["ClientMessage"];
export type ServerMessage = Schemas["ServerMessage"];
export type Push = Schemas["RoomPush"] | Schemas["StepPush"] | Schemas["PatchPush"];

export type AboutGame = Schemas["AboutGame"];
export type Guide = Schemas["Guide"];

export type SetMade = Schemas["SetMade"];
export type FilePreview = Schemas["FilePreview"];
export type PileName = Schemas["PileName"];
export type SetEntry = Schemas["Card"];
export type CardFace = Schemas["CardFace"];
export type CardPatch = Schemas["CardPatch"];
export type CardState = Schemas["CardState"];
export type ListedChange = Schemas["ListedChange"];
export type Problem = Schemas["Problem"];
export type StoredDeck = Schemas["StoredDeck"];
export type DeckReport = Schemas["DeckReport"];

/** The types that differ between games. Each game narrows them; shared code takes any game's. */
export interface GameTypes {
  snapshot: Schemas["Snapshot"];
  guide: Guide;
  cards: Schemas["AnySet"];
  optionChanges: OptionChanges;
}

// The schema has a union with a member for each game. These merge the members field by field,
// so that shared code can copy a value and change a field without knowing its game.

/** A room as one member sees it. */
export interface Snapshot<G extends GameTypes = GameTypes>
  extends Omit<Schemas["Snapshot"], "view" | "events" | "hints" | "options"> {
  view: G["snapshot"]["view"];
  events: G["snapshot"]["events"][number][];
  hints: G["snapshot"]["hints"];
  options: G["snapshot"]["options"];
}

export interface Replay extends Omit<Schemas["Replay"], "frames"> {
  frames: Frame[];
}

interface Frame extends Omit<Schemas["Replay"]["frames"][number], "events"> {
  events: Snapshot["events"];
}

export interface SetPage<G extends GameTypes = GameTypes>
  extends Omit<Schemas["SetPage"], "guide" | "cards"> {
  guide: G["guide"];
  cards: G["cards"];
}
