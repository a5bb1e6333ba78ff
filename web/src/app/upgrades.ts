// After an upgrade, the scripts that an open page has yet to load are gone. So the page reloads
// itself, at a moment when that costs its user nothing.
import { isAnyPending } from "../api/requests";
import { sendRequest, serverUrl } from "../api/transport";
import { refusalText } from "../i18n/refusals";
import { readStored, writeStored } from "./storage";

const WAIT_MS = 1_000;
/** While servers are replaced one at a time, a reload may bring the old page again. */
const BETWEEN_RELOADS_MS = 10_000;

/** Their names change with their content. */
const filesOf = (page: Document) =>
  [...page.querySelectorAll("script[src], link[rel=stylesheet]")]
    .map((file) => file.getAttribute("src") ?? file.getAttribute("href"))
    .join();

const ownFiles = filesOf(document);
let isOutdated = false;

export function watchForUpgrades(): void {
  document.addEventListener("visibilitychange", () => document.hidden || checkForUpgrade());
  addEventListener("popstate", checkForUpgrade);
  // A browser does not fetch a failed script again, so even a network cut calls for a reload.
  addEventListener("vite:preloadError", ({ payload }) => {
    payload.message = refusalText("part-missing");
    reloadWhen(async () => (await servedFiles()) !== null);
  });
}

export async function checkForUpgrade(): Promise<void> {
  const served = await servedFiles();
  if (served === null || served === ownFiles || isOutdated) return;
  isOutdated = true;
  reloadWhen(async () => isIdle() && (await servedFiles()) !== null && isIdle());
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

/** Null if the server is out of reach. */
async function servedFiles(): Promise<string | null> {
  const html = await sendRequest(new Request(serverUrl("/")))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  return filesOf(new DOMParser().parseFromString(html, "text/html")) || null;
}
