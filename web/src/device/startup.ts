import { database } from "./database";
import { install } from "./installation";
import { ask, type Call, type Failure } from "./messages";

/** The window gets a `startup` event when this changes. */
export const startup = {
  /** How much of the app has been downloaded, on a first visit. */
  fetched: null as number | null,
  isReady: false,
  /** If the app is ready in spite of it, it is a warning. */
  failure: null as Failure | null,
};

function update(changes: Partial<typeof startup>): void {
  Object.assign(startup, changes);
  dispatchEvent(new Event("startup"));
}

/** The worker that hosts this tab's rooms, or why there can be none. */
export async function startHost(): Promise<Worker | Failure> {
  const started = await tryToStart();
  update(started instanceof Worker ? { isReady: true } : { failure: started });
  return started;
}

async function tryToStart(): Promise<Worker | Failure> {
  if (!(window.WebAssembly && "Exception" in WebAssembly)) return "old-browser";
  const failure = await install((fetched) => update({ fetched }));
  if (failure === "broken-download") return failure;
  update({ fetched: null, failure });
  checkStorage();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const crash = new Promise<Failure>((resolve) => {
    worker.onerror = (event) => resolve(event.message ? "old-browser" : "broken-download");
  });
  const starting = ask<Failure | null>(worker, { type: "start" } satisfies Call);
  return (await Promise.race([starting, crash])) ?? worker;
}

function checkStorage(): void {
  database.keysBetween("", "").catch((error: Error) => {
    update({ failure: error.name === "VersionError" ? "storage-newer" : "storage-refused" });
  });
}
