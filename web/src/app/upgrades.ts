// After an upgrade, the scripts that an open page has yet to load are gone. So the page reloads
// itself, at a moment when that costs its user nothing.
import { host } from "#host";
import { isAnyPending } from "../api/pending";
import { refusalText } from "../i18n/refusals";
import { readStored, writeStored } from "./storage";

const WAIT_MS = 1_000;
/** While servers are replaced one at a time, a reload may bring the old page again. */
const BETWEEN_RELOADS_MS = 10_000;

let isOutdated = false;

export function watchForUpgrades(): void {
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
  for (const event of ["popstate", "upgrade"]) addEventListener(event, checkForUpgrade);
  // A browser does not fetch a failed script again, so even a network cut calls for a reload.
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = refusalText("part-missing");
    reloadWhen(host.prepareReload);
  });
}

export async function checkForUpgrade(): Promise<void> {
  if (!(await host.hasUpgrade()) || isOutdated) return;
  isOutdated = true;
  reloadWhen(async () => isIdle() && (await host.prepareReload()) && isIdle());
}

/** A page on which nothing is under way says so with `data-idle`. */
const isIdle = () =>
  !!document.querySelector("[data-idle]") &&
  !document.querySelector("dialog[open], input:focus, textarea:focus, select:focus");

async function reloadWhen(isReady: () => Promise<boolean>): Promise<void> {
  const sinceLast = Date.now() - (readStored<number>("reloaded", "sessionStorage") ?? 0);
  if (sinceLast > BETWEEN_RELOADS_MS && (await isReady()) && !isAnyPending()) {
    writeStored("reloaded", Date.now(), "sessionStorage");
    location.reload();
  } else {
    setTimeout(() => reloadWhen(isReady), WAIT_MS);
  }
}
