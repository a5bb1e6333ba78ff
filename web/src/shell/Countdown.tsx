import { useEffect, useState } from "preact/hooks";
import type { Table } from "./table";

/** Counts from when the view arrived, so the phone's own time of day plays no part. */
export function Countdown({ table }: { table: Table }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => tick(performance.now()), 250);
    return () => clearInterval(ticking);
  }, []);
  const { clock, paused } = table.room;
  if (!clock) return null;
  const passed = paused ? 0 : (performance.now() - table.arrived) / 1000;
  const left = Math.max(0, Math.ceil(clock.left - passed));
  return (
    <span class={`countdown ${left <= 10 ? "short" : ""}`} role="timer">
      {Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}
    </span>
  );
}
