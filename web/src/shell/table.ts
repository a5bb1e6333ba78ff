import type { ComponentChild, ComponentType } from "preact";
import type { Advice, Member, Mind, RoomCard, Snapshot, Wire } from "../wire";
import type { Bench } from "../workshop/bench";
import { verbatim } from "./furigana";
import { say } from "./language";

/** What a match's screen needs of a room. Replays and lessons make their own. */
export type Scene = Pick<
  Snapshot,
  | "match"
  | "lineup"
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
>;

/** One member's place at a match. It holds no rules: `room.legal` says what can be done. */
export interface Table {
  mode: "live" | "tv" | "lesson" | "replay";
  room: Scene;
  guide: Wire["guide"];
  /** When the scene came, by `performance.now()`. */
  arrived: number;
  away: number[];
  /** The statement that a lesson is waiting for. */
  expected?: string | null;
  /** Makes the steps one after another. A tap while they are on their way is dropped. */
  act(...steps: string[]): void;
  state(statement: string): void;
  takeBack(steps: number): void;
  /** For someone who is playing against bots alone. */
  advise?(): Promise<Advice | undefined>;
  /** For a match that had bots in it, once it is over. */
  minds?(): Promise<Mind[] | undefined>;
}

export interface RoomTable extends Table {
  card: RoomCard;
  room: Snapshot;
  isHost: boolean;
  /** A request under the room's path. A refusal is shown, and gives undefined. */
  ask<T>(method: string, path: string, body?: unknown): Promise<T | undefined>;
}

export interface MatchProps {
  table: Table;
  /** When several play on this device, each one's table; otherwise empty. */
  shared: Table[];
  /** What to do after the match, or a replay's controls. */
  footer: ComponentChild;
}

export interface SetupProps {
  table: RoomTable;
  /** One for each member on this device. */
  tables: RoomTable[];
  /** Says why the match should not start yet, or null when it may. */
  onHold(reason: string | null): void;
}

export interface ReviewProps {
  record: Blob;
  at: number;
  tableAt(frame: number): Table;
  goTo(frame: number): void;
  close(): void;
}

export interface GameScreens {
  name: string;
  cover: string;
  title(): string;
  blurb(): string;
  rules(): Promise<{ default: string }>;
  /** Whether the lobby lets the host say who goes first. */
  takesTurns: boolean;
  /** Whether players may resign and offer a draw. */
  concessions: boolean;
  /** The options that suit a device that is passed round. */
  whenShared?: Record<string, unknown>;
  /** Puts a quick statement into words. A game that has them shows the talk itself. */
  statement?(table: Table, text: string): string;
  Setup: ComponentType<SetupProps>;
  Match: ComponentType<MatchProps>;
  /** What a bot makes of a replay. */
  Review?: ComponentType<ReviewProps>;
  /** Every card of `table.guide`, to read. */
  Cards: ComponentType<{ table: Table }>;
  /** Whether each player brings a deck, which may be from a set of their own. */
  ownDecks: boolean;
  bench(): Promise<{ bench: Bench }>;
  /** For a table that plays with the real cards. */
  Helper?: ComponentType;
}

export const memberName = ({ name, bot }: Member) =>
  bot ? name.replace("Bot", say("ボット", "Bot")) : verbatim(name);

export function seatName(table: Table, seat: number): string {
  const member = table.room.lineup[seat];
  return member ? memberName(member) : "";
}

/** The legal steps that begin with these words, each as the words that follow. */
export function legalAfter(table: Table, ...words: string[]): string[][] {
  return table.room.legal
    .map((step) => step.split(" "))
    .filter((step) => words.every((word, at) => step[at] === word))
    .map((step) => step.slice(words.length));
}

/** Why a step is not on offer, when no rule of the game is the cause. */
export function whyNotNow({ mode, room }: Table): string {
  if (mode === "lesson") return say("いまはガイドのとおりに進めよう", "For now, follow the guide");
  if (mode === "replay" || room.result)
    return say("このゲームは終わっています", "This match is over");
  if (room.seat === null) return say("観戦中は操作できません", "You are watching");
  return room.paused
    ? say("一時停止中です", "The match is paused")
    : say("ほかの人を待っています", "Waiting for another player");
}

/** Each different item with how often it occurs, in order of first occurrence. */
export function tally(items: readonly string[]): [item: string, copies: number][] {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);
}
