import { ask, type Call, type JobRequest } from "./messages";

/** A worker takes a few seconds to start, and much memory to keep. */
const IDLE_MS = 90_000;

export const newWorker = () =>
  new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

let analyst: Worker | undefined;
let stopTimer: number | undefined;

/** Runs one job at a time in a second worker. Resolves with null if the job overruns. */
export function runJob({ pickled, seconds }: JobRequest): Promise<Uint8Array | null> {
  return new Promise((resolve) => {
    function stopAfter(ms: number) {
      clearTimeout(stopTimer);
      stopTimer = window.setTimeout(() => {
        analyst?.terminate();
        analyst = undefined;
        resolve(null);
      }, ms);
    }
    analyst ??= newWorker();
    stopAfter(1000 * seconds);
    ask<Uint8Array | null>(analyst, { type: "job", pickled } satisfies Call).then((answer) => {
      stopAfter(answer ? IDLE_MS : 0);
      resolve(answer);
    });
  });
}
