import { t } from "../../../i18n/language";
import { Countdown } from "../../../room/match/Countdown";
import { Icon } from "../../../ui/Icon";
import { Picture } from "../cards/Card";
import { viewOf } from "../lookup";
import { Feed, heading, usePhaseSound } from "../match/RoundLayout";
import { Centre, Seat, seatClasses } from "../match/Seats";
import { Skills } from "../match/Skills";
import { useSpeech } from "../match/useSpeech";
import type { KemonoSession } from "../types";
import { between, MIDDLE, placedAt, RoundTable, seatPoint } from "./RoundTable";
import { Story } from "./Story";

/** A round in progress, for a screen that everyone watches from across the room. */
export function TvRound({ session }: { session: KemonoSession }) {
  const { phase } = viewOf(session);
  const speech = useSpeech(session);
  usePhaseSound(session);
  return (
    <main class="tv-round" data-phase={phase}>
      <div class="stage seats">
        <RoundTable
          session={session}
          seatClass={(seat) => seatClasses(session, seat, speech?.seat)}
          seat={(seat) => <Seat session={session} seat={seat} />}
        >
          <div class="centre pot" style={placedAt(MIDDLE)}>
            <Picture name="story-fondue" />
            <Centre session={session} />
          </div>
          {speech && (
            <p
              key={speech.words}
              class="bubble"
              style={placedAt(between(MIDDLE, seatPoint(session, speech.seat), 0.3))}
              aria-hidden="true"
            >
              {speech.words}
            </p>
          )}
        </RoundTable>
      </div>
      <div class="column beside-stage">
        <div class="row spread">
          <h1 aria-live="polite">{heading(session)}</h1>
          <Countdown session={session} />
        </div>
        {phase === "ready" ? <Story /> : phase === "skills" && <Skills session={session} />}
        <Feed session={session} />
      </div>
      {session.room.paused && (
        <p class="tv-pause" role="status">
          <Icon name="pause" /> {t("一時停止中", "Paused")}
        </p>
      )}
    </main>
  );
}
