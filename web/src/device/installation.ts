// The page's side of the service worker, which keeps the app on the device one whole version at a time.
import { serverUrl } from "../api/host";
import { ask, type Download, type Failure } from "./messages";

const SCRIPT = serverUrl("/service-worker.js");
/** Missing on plain http, and in some private windows. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

let registration: ServiceWorkerRegistration | undefined;

/** Resolves once the app is on the device, or with the reason that it is not. */
export async function install(onProgress: (fraction: number) => void): Promise<Failure | null> {
  const registering = register();
  if (workers?.controller?.scriptURL === SCRIPT) return null;
  if (!workers || !(await registering)) return "not-installed";
  const fetching = registration?.installing ?? registration?.waiting;
  if (!fetching || registration?.active) return null;
  return new Promise((resolve) => {
    workers.onmessage = ({ data }: MessageEvent<Download>) =>
      "failure" in data ? resolve(data.failure) : onProgress(data.fraction);
    fetching.onstatechange = () => {
      if (fetching.state === "activated") resolve(null);
      // Its message, which names the cause, may be a moment behind.
      if (fetching.state === "redundant") setTimeout(resolve, 500, "broken-download");
    };
  });
}

async function register(): Promise<boolean> {
  registration = await workers?.register(SCRIPT).catch(() => undefined);
  const announce = () => dispatchEvent(new Event("upgrade"));
  const watch = () => registration?.installing?.addEventListener("statechange", announce);
  registration?.addEventListener("updatefound", watch);
  watch();
  if (registration?.waiting) announce();
  return !!registration;
}

export async function hasUpgrade(): Promise<boolean> {
  if (!registration?.active) return false;
  if (!registration.waiting && !registration.installing) registration.update().catch(() => {});
  return !!registration.waiting;
}

/** Has a version that is waiting take over. It refuses while another tab has the old one open. */
export async function prepareReload(): Promise<boolean> {
  return !registration?.waiting || ask<boolean>(registration.waiting, "take over");
}
