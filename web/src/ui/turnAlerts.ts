// Tells a player of their turn while the page is in the background. No push service is used, so it
// works only while the browser keeps the page running.
import { useLayoutEffect } from "preact/hooks";
import { definePreference, type Preference } from "../app/preferences";
import { t } from "../i18n/language";
import { notify } from "./Notices";
import notifierUrl from "./notifier.js?url&no-inline";
import { playSound } from "./sound";

const chosen = definePreference("turn-alerts", false);
const TITLE = document.title;

export const turnAlerts: Preference<boolean> = {
  get: chosen.get,
  set(on) {
    chosen.set(on);
    if (on) askForPermission();
  },
};

async function askForPermission(): Promise<void> {
  if ((await window.Notification?.requestPermission()) === "granted") await notifier();
  else
    notify(
      t(
        "ここでは通知を出せないので、音とタブの名前で知らせます",
        "Notifications are not allowed here, so a sound and the tab's title will tell you",
      ),
      "info",
    );
}

/** A phone shows a notification only through a service worker. */
async function notifier(): Promise<ServiceWorkerRegistration | undefined> {
  if (window.Notification?.permission !== "granted") return undefined;
  return navigator.serviceWorker?.register(notifierUrl).catch(() => undefined);
}

/** `turn` names what the player must now decide, if anything. Each new name is told once. */
export function useTurnAlert(turn: string | false, game: string): void {
  useLayoutEffect(() => {
    if (!turn || !document.hidden || !chosen.get()) return;
    const text = t("あなたの番です", "It is your turn");
    document.title = `● ${text}`;
    playSound("attention");
    const options = { body: game, tag: "turn", data: location.href };
    const shown = notifier().then(async (worker) => {
      await worker?.showNotification(text, options);
      return worker?.getNotifications(options);
    });
    function clear() {
      document.title = TITLE;
      document.removeEventListener("visibilitychange", clear);
      shown.then((open) => open?.map((each) => each.close())).catch(() => {});
    }
    document.addEventListener("visibilitychange", clear);
    return clear;
  }, [turn]);
}
