import { viewOf } from "../lookup";
import type { KemonoSession } from "../types";

/** What the round is waiting for from this player, if anything. */
export function urgentPrompt(session: KemonoSession): string | null {
  if (session.room.legal.length === 0) return null;
  const { ask, phase, ballot, history } = viewOf(session);
  if (ask) return `pick ${history.length}`;
  return phase === "ready" || (phase === "vote" && !ballot) ? phase : null;
}
