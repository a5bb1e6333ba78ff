import { pairOf } from "../../../i18n/format";
import { hasTerm, localize, t, termIn } from "../../../i18n/language";
import { seatName } from "../../../room/names";
import type { KemonoSession } from "../types";
import { markerName } from "./names";
import { handMoves, places } from "./words";

/** A step that begins with "hand", in words. */
export function handMoveText(session: KemonoSession, step: string, part?: "whom"): string {
  const [, verb = "", ...rest] = step.split(" ");
  if (verb === "done") return localize(handMoves.done);
  const marker = verb === "mark" ? `${markerName(rest.shift() ?? "")} → ` : "";
  const names = rest.map((word) =>
    hasTerm(places, word) ? localize(places[word]) : seatName(session, Number(word)),
  );
  const whom = marker + pairOf(names);
  return part ? whom : termIn(handMoves, verb) + t("：", ": ") + whom;
}
