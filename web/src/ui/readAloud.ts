// Reads with the device's own voice. By itself it reads only what is marked `data-spoken`, which
// must hold no secret; anything else is read when its reader asks.
import { definePreference } from "../app/preferences";
import { language } from "../i18n/language";

export const readsAloud = definePreference("read-aloud", false);

const SETTLE_MS = 250;

/** A voice that is not local would send the text to another host. */
const voice = () =>
  window.speechSynthesis
    ?.getVoices()
    .find(({ lang, localService }) => localService && lang.startsWith(language()));

export const hasVoice = () => !!voice();

export const canReadAloud = () => readsAloud.get() && hasVoice();

export function speak(text: string): void {
  if (!canReadAloud() || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice() ?? null;
  utterance.lang = language();
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** What it shows, with each furigana in place of its kanji, and without its controls. */
export function spokenText(node: Node): string {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (node.matches("ruby")) return node.querySelector("rt")?.textContent ?? "";
  if (node.matches("header, [inert], .source")) return "";
  const parts = node.matches("details:not([open])") ? [] : [...node.childNodes];
  const label = node.getAttribute("role") === "img" && node.getAttribute("aria-label");
  const isALine = node.matches("p, li, button, h1, h2, h3");
  return (label || parts.map(spokenText).join("")) + (isALine ? "\n" : "");
}

export function startReadingAloud(): void {
  let read: string[] = [];
  let timer: number | undefined;
  function readWhatIsNew() {
    timer = undefined;
    const shown = [...document.querySelectorAll("[data-spoken]")].map(spokenText);
    speak(
      shown
        .filter((text) => !read.includes(text))
        .join("\n")
        .trim(),
    );
    read = shown;
  }
  const observer = new MutationObserver(() => {
    if (timer === undefined) timer = window.setTimeout(readWhatIsNew, SETTLE_MS);
  });
  function follow() {
    if (canReadAloud())
      observer.observe(document.body, { childList: true, characterData: true, subtree: true });
    else observer.disconnect();
  }
  addEventListener("preferences", follow);
  // A browser may list its voices only some time after the page has opened.
  window.speechSynthesis?.addEventListener("voiceschanged", () =>
    dispatchEvent(new Event("preferences")),
  );
  follow();
}
