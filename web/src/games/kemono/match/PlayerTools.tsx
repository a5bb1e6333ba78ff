import { t } from "../../../i18n/language";
import { Hint } from "../../../room/match/Hint";
import { stepText } from "../text/steps";
import type { KemonoSession } from "../types";
import { Findings } from "./Findings";
import { HoldToLook } from "./Hand";
import { Notebook } from "./Notebook";
import { Statements } from "./Statements";

/** The player's own buttons. Every secret on a round's screen is behind one of them. */
export function PlayerTools({ session }: { session: KemonoSession }) {
  const { seat, result } = session.room;
  const plays = seat !== null && session.mode !== "replay" && !result;
  return (
    <div class="row own-tools">
      {seat !== null && <HoldToLook session={session} />}
      {seat === null && <p class="small">{t("観戦しています", "You are watching")}</p>}
      <Notebook session={session} />
      {plays && <Statements session={session} />}
      {plays && <Hint session={session} toText={(step) => stepText(session, step)} />}
      {plays && <Findings session={session} />}
    </div>
  );
}
