import { legalAfter } from "../../../room/match/legalSteps";
import type { TsumiSession } from "../types";

export const KING_SQUARES = ["b1", "b5"];
/** For a tile that is only being read. */
export const NO_SIDE = -1;

/** A tapped tile in a side's hand, or a square. `kept` means it stayed selected after a step. */
export type Selection = { square: string; kept?: true } | { tile: string; side: number };

/** The tile or square that an element of the match's screen belongs to. */
export function selectionAt(element: Element): Selection | null {
  const control = element.closest("button");
  const { square } = control?.dataset ?? {};
  if (square) return control?.querySelector(".piece") ? { square } : null;
  const tile = control?.querySelector<HTMLElement>("[data-tile]")?.dataset.tile;
  return tile ? { tile, side: NO_SIDE } : null;
}

export const squareOf = (selection: Selection | null) =>
  selection && "square" in selection ? selection.square : null;

export interface SelectionProps {
  session: TsumiSession;
  /** The side at the bottom of the screen. */
  near: number;
  selection: Selection | null;
  select(selection: Selection | null): void;
}

/** The step that a tap on each square would make. */
export function stepsBySquare({ session, selection }: SelectionProps): Map<string, string> {
  const openings = [["target"], ["place"]];
  if (selection && "square" in selection) {
    openings.push(["move", selection.square], ["attack", selection.square]);
  } else if (selection && selection.side === session.room.seat) {
    openings.push(["deploy", selection.tile], ["promote", selection.tile]);
  }
  return new Map(
    openings.flatMap((words) =>
      legalAfter(session, ...words).map(([square = ""]) => [square, [...words, square].join(" ")]),
    ),
  );
}

/** Whether any legal step begins with this square or tile. */
export const canStart = (session: TsumiSession, verbs: string[], subject: string) =>
  verbs.some((verb) => legalAfter(session, verb, subject).length > 0);

export const startsMove = (step: string) =>
  [...ACT_VERBS, ...DEPLOY_VERBS, "end"].includes(step.split(" ")[0] ?? "");

export const ACT_VERBS = ["move", "attack", "special", "skill"];
export const DEPLOY_VERBS = ["deploy", "promote"];
