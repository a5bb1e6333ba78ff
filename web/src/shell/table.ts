import type { ComponentType } from "preact";
import type { RoomCard, Snapshot, Wire } from "../wire";
import { say } from "./language";

/** What every screen in a room is given. It holds no rules: `room.legal` says what can be done. */
export interface Table {
  card: RoomCard;
  room: Snapshot;
  guide: Wire["guide"];
  arrived: number;
  isHost: boolean;
  act(action: string): void;
  /** A request under the room's path. A refusal is shown, and gives undefined. */
  ask<T>(method: string, path: string, body?: unknown): Promise<T | undefined>;
}

export interface SetupProps {
  table: Table;
  /** Says why the match should not start yet, or null when it may. */
  onHold(reason: string | null): void;
}

export interface GameScreens {
  title(): string;
  blurb(): string;
  rules(): Promise<{ default: string }>;
  /** Whether the lobby lets the host say who goes first. */
  takesTurns: boolean;
  /** Whether players may resign and offer a draw. */
  concessions: boolean;
  Setup: ComponentType<SetupProps>;
  Match: ComponentType<{ table: Table; outcome: preact.ComponentChild }>;
}

export function memberName(member: Snapshot["members"][number]): string {
  return member.bot ? member.name.replace("Bot", say("ボット", "Bot")) : member.name;
}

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

/** Each different item with how often it occurs, in order of first occurrence. */
export function tally(items: readonly string[]): [item: string, copies: number][] {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);
}
