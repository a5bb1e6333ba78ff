import { t } from "../../../i18n/language";
import { staticSession } from "../../../room/replay/staticSession";
import type { Tsumi, TsumiGuide, TsumiSession } from "../types";
import type { Trying } from "./useTry";

/** A try as the match's screens draw it. While the answer is shown, the board takes no steps. */
export function sessionOf(guide: TsumiGuide, trying: Trying, showsAnswer: boolean): TsumiSession {
  const { view, events, legal, hints, result, steps } = trying.current;
  const names = [t("あなた", "Your side"), t("あいて", "Opponent")];
  const still = staticSession<Tsumi>(guide, view.seat === 0 ? names : names.reverse());
  return {
    ...still,
    mode: showsAnswer ? "lesson" : "play",
    receivedAt: trying.changes,
    room: {
      ...still.room,
      // In any later turn, the panel would sum up the one before, which a puzzle does not have.
      view: { ...view, turn: 1 },
      events,
      result,
      seat: view.seat,
      legal: showsAnswer ? [] : legal,
      // Whether to deploy is part of the puzzle, so nothing warns of it.
      hints: hints && !showsAnswer ? { ...hints, closes_deployment: false } : null,
      undoable: steps.length > 0 ? ["end"] : [],
    },
    act: trying.act,
    takeBack: trying.takeBack,
  };
}
