import type * as wire from "../wire";

export type Localized = wire.Words;
export type Member = wire.Member;
export type Claim = wire.Claim;
export type Remark = wire.Remark;
export type DeckChoice = wire.DeckChoice;
export type Joined = wire.Joined;
export type Claimed = wire.Claimed;
export type RoomInfo = wire.RoomCard;
export type Refusal = wire.Refusal;
export type Advice = wire.Advice;
export type SetMade = wire.SetMade;
export type Stored = wire.Kept;
export type Problem = wire.Problem;
export type CardSaved = wire.CardSaved;
export type SharedDeck = wire.KeptDeck;
export type DeckReport = wire.DeckReport;
export type Push = wire.Push;

export type ClientMessage = wire.Wire["from_client"];
export type ServerMessage = wire.Wire["from_server"];
export type Replay = wire.Replay;

/** The types that differ between games. Each game narrows them; shared code takes any game's. */
export interface GameTypes {
  snapshot: wire.Snapshot;
  guide: wire.Wire["guide"];
  cards: wire.SetPage["cards"];
  info: wire.GameCard;
}

export type Snapshot<G extends GameTypes = GameTypes> = Pick<G["snapshot"], keyof wire.Snapshot>;
export type Guide = GameTypes["guide"];
export type GameInfo = GameTypes["info"];

export interface SetPage<G extends GameTypes = GameTypes>
  extends Omit<wire.SetPage, "guide" | "cards"> {
  guide: G["guide"];
  cards: G["cards"];
}
