import { legalAfter, type Table } from "../shell/table";
import { viewOf } from "./words";

export const KINGS = ["b1", "b5"];

/** What the player has tapped: a tile in a side's hand, or a square, perhaps `kept` after a step. */
export type Selection = { square: string; kept?: true } | { tile: string; side: number };

export const squareOf = (selection: Selection | null) =>
  selection && "square" in selection ? selection.square : null;

export const stackAt = (table: Table, square: string | null) =>
  viewOf(table).board.find((stack) => stack.square === square);

export interface Choosing {
  table: Table;
  /** The side at the bottom of the screen. */
  near: number;
  selection: Selection | null;
  select(selection: Selection | null): void;
}

/** The step that a tap on each square would make. */
export function stepsBySquare({ table, selection }: Choosing): Map<string, string> {
  const openings = [["target"], ["place"]];
  if (selection && "square" in selection) {
    openings.push(["move", selection.square], ["attack", selection.square]);
  } else if (selection && selection.side === table.room.seat) {
    openings.push(["deploy", selection.tile], ["promote", selection.tile]);
  }
  return new Map(
    openings.flatMap((words) =>
      legalAfter(table, ...words).map(([square = ""]) => [square, [...words, square].join(" ")]),
    ),
  );
}

/** Whether any legal step begins with this square or tile. */
export const canStart = (table: Table, verbs: string[], subject: string) =>
  verbs.some((verb) => legalAfter(table, verb, subject).length > 0);

export const isOpening = (step: string) =>
  [...ACTS, ...ENTRANCES, "end"].includes(step.split(" ")[0] ?? "");

export const ACTS = ["move", "attack", "special", "skill"];
export const ENTRANCES = ["deploy", "promote"];
