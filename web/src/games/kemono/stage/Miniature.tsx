import { Countdown } from "../../../room/match/Countdown";
import { Feed, heading } from "../match/RoundLayout";
import { Seats } from "../match/Seats";
import type { KemonoSession } from "../types";

/** One of several rounds on a TV. */
export function Miniature({ session }: { session: KemonoSession }) {
  if (session.room.result) return null;
  return (
    <div class="column small-round">
      <p class="row spread">
        {heading(session)} <Countdown session={session} />
      </p>
      <Seats session={session} />
      <Feed session={session} />
    </div>
  );
}
