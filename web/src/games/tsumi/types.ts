import type { Schemas } from "../../api/types";
import type { RoomSession, Session } from "../../room/session";

export interface Tsumi {
  snapshot: Schemas["TsumiSnapshot"];
  guide: TsumiGuide;
  cards: Schemas["TileSet"];
  optionChanges: Schemas["TsumiOptionChanges"];
}

export type TsumiSession = Session<Tsumi>;
export type TsumiRoomSession = RoomSession<Tsumi>;

export type TsumiGuide = Schemas["TsumiGuide"];
export type TileCard = Schemas["TileCard"];

export type TsumiView = Schemas["TsumiView"];
export type TsumiEvent = Schemas["TsumiEvent"];
export type Face = NonNullable<TsumiEvent["face"]>;
export type StackView = Schemas["StackView"];
export type TaskView = Schemas["TaskView"];
export type Change = Schemas["Change"];
export type Barred = Schemas["Barred"];

export type Tile = Schemas["Tile"];
export type Ability = Schemas["Ability"];
export type Effect = Schemas["Effect"];
export type Whom = Schemas["Whom"];

export type Review = Schemas["Review"];
export type Mistake = Schemas["Mistake"];
export type Coaching = Schemas["Coaching"];
export type Threat = Schemas["Threat"];
export type Reason = Schemas["Reason"];
export type Judgement = Schemas["Judgement"];
export type Practice = Schemas["Practice"];
export type DeckTrial = Schemas["DeckTrial"];
