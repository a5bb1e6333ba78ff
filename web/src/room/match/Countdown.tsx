import { TimeLeft } from "../../ui/TimeLeft";
import type { Session } from "../session";

/** Counts from when the snapshot arrived, so a phone with a wrong clock shows the right time. */
export function Countdown({ session }: { session: Session }) {
  const { room, receivedAt, lostAt } = session;
  if (!room.clock) return null;
  if (room.paused) return <TimeLeft left={room.clock.left} since={null} />;
  if (lostAt === undefined) return <TimeLeft left={room.clock.left} since={receivedAt} />;
  // Time stands still while a server is down, so the true time is unknown until it answers.
  return <TimeLeft left={room.clock.left - (lostAt - receivedAt) / 1000} since={null} />;
}
