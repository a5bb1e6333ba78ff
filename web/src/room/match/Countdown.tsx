import { TimeLeft } from "../../ui/TimeLeft";
import type { Session } from "../session";

/** Counts from when the snapshot arrived, so a phone with a wrong clock shows the right time. */
export function Countdown({ session }: { session: Session }) {
  const { clock, paused } = session.room;
  return clock && <TimeLeft left={clock.left} since={paused ? null : session.receivedAt} />;
}
