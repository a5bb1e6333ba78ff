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
export type DeckTrial = Schemas["DeckTrial"];
