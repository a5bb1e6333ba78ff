import { TimeLeft } from "../../ui/TimeLeft";
import type { Session } from "../session";

/** Counts from when the view arrived, so the phone's own time of day plays no part. */
export function Countdown({ session }: { session: Session }) {
  const { clock, paused } = session.room;
  return clock && <TimeLeft left={clock.left} since={paused ? null : session.receivedAt} />;
}
