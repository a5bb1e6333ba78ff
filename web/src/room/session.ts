import type { RoomApi } from "../api/rooms";
import type { AboutRoom, GameTypes, Snapshot } from "../api/types";

/** The part of a room's snapshot that a match's screen draws. */
export type MatchState<G extends GameTypes = GameTypes> = Pick<
  Snapshot<G>,
  | "match"
  | "lineup"
  | "portraits"
  | "covered"
  | "seat"
  | "view"
  | "legal"
  | "hints"
  | "undoable"
  | "silent"
  | "result"
  | "ending"
  | "paused"
  | "clock"
  | "events"
  | "events_from"
  | "talk"
  | "talk_from"
  | "talk_notes"
>;

/**
 * What one person sees of a match, and what they can do in it. Rooms, replays, lessons and
 * sandboxes each make one, so they share the match's screens. It holds no rules: the server lists
 * the possible steps in `room.legal`.
 */
export interface Session<G extends GameTypes = GameTypes> {
  mode: "play" | "tv" | "lesson" | "replay";
  room: MatchState<G>;
  /** The names, text and pictures of the cards. */
  guide: G["guide"];
  /** When `room` was received, by `performance.now()`. */
  receivedAt: number;
  /** When the connection was lost, if it is down. */
  lostAt?: number;
  /** The members who have been silent for a while. */
  away: number[];
  /** In a replay with everything face up, the seat whose side of the table is nearest. */
  nearSeat?: number;
  /** The quick statement that a lesson is waiting for. */
  expectedStatement?: string | null;
  /** Makes a move: its steps in order, stopping at the first that is refused. */
  act(...steps: string[]): void;
  /** Makes a quick statement. */
  say(statement: string): void;
  takeBack(steps: number): void;
  /** The room's requests, sent as this member. Only a session in a room has them. */
  api?: RoomApi;
}

/** The session of a member of a room. */
export interface RoomSession<G extends GameTypes = GameTypes> extends Session<G> {
  room: Snapshot<G>;
  info: AboutRoom;
  isHost: boolean;
  api: RoomApi;
}
