import type { RoomSession, Session } from "../../room/session";
import type * as wire from "../../wire";

export type TsumiView = wire.TsumiView;
export type TsumiGuide = wire.TsumiGuide;
export type TsumiEvent = wire.TsumiEvent;
export type StackView = wire.StackView;
export type TaskView = wire.TaskView;
export type Change = wire.Change;
export type Barred = wire.Barred;
export type TileCard = wire.TileCard;
export type Tile = wire.Tile;
export type Ability = wire.Ability;
export type Effect = wire.Effect;
export type Whom = wire.Whom;
export type Review = wire.Review;
export type Mistake = wire.Mistake;
export type DeckTrial = wire.DeckTrial;
export type Tryout = wire.Tryout;

type TsumiOptions = {
  clock_seconds: number;
  handicaps: number[];
  critical_damage: number;
  turn_limit: number;
  late_deploy: boolean;
  open_lists: boolean;
};

export interface Tsumi {
  snapshot: Omit<wire.Snapshot, "view" | "options"> & {
    view: TsumiView | null;
    options: TsumiOptions;
  };
  guide: TsumiGuide;
  cards: wire.TileSet;
  info: { guide: TsumiGuide; options: TsumiOptions };
}

export type TsumiSession = Session<Tsumi>;
export type TsumiRoomSession = RoomSession<Tsumi>;
