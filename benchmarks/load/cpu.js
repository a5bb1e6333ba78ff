// The CPU time of processes and their children, from Linux's /proc.
import { readFileSync } from "node:fs";

const TICK_MS = 10;

export function cpuMs(ids) {
  const read = (id, file) => readFileSync(`/proc/${id}/${file}`, "utf8").trim();
  const family = (id) => [id, ...read(id, `task/${id}/children`).split(" ").filter(Boolean)];
  // User and system time: the process's own, then that of its children that have ended.
  const ticks = (id) => read(id, "stat").split(") ")[1].split(" ").slice(11, 15).map(Number);
  return (
    ids
      .split(",")
      .flatMap(family)
      .flatMap(ticks)
      .reduce((a, b) => a + b) * TICK_MS
  );
}
