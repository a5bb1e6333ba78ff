import { useEffect, useState } from "preact/hooks";
import { classes } from "./classes";
import { playSound } from "./sound";

const SHORT_SECONDS = 10;

/** Counts down from `left` seconds at `since`, by `performance.now()`. Null stops the clock. */
export function TimeLeft({ left, since }: { left: number; since: number | null }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const ticking = setInterval(() => tick(performance.now()), 200);
    return () => clearInterval(ticking);
  }, []);
  const passed = since === null ? 0 : (performance.now() - since) / 1000;
  const seconds = Math.max(0, Math.ceil(left - passed));
  useEffect(() => {
    if (since !== null && seconds > 0 && seconds <= 5) playSound("tick");
  }, [seconds]);
  return (
    <span class={classes("countdown", seconds <= SHORT_SECONDS && "short")} role="timer">
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
