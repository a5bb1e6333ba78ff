import type { Localized } from "../api/types";
import { readStored, writeStored } from "./storage";

export interface Preference<T> {
  get(): T;
  set(value: T): void;
}

// Only choices are stored, so that the language follows the browser's until one is made.
const chosen = readStored<Record<string, unknown>>("preferences") ?? {};

/** A setting that this browser keeps. Changing it redraws the app. */
export function definePreference<T>(name: string, fallback: T): Preference<T> {
  let value = (chosen[name] as T | undefined) ?? fallback;
  return {
    get: () => value,
    set(next) {
      value = chosen[name] = next;
      writeStored("preferences", chosen);
      dispatchEvent(new Event("preferences"));
    },
  };
}

export const preferences = {
  language: definePreference<keyof Localized>(
    "language",
    navigator.language.startsWith("ja") ? "ja" : "en",
  ),
  furigana: definePreference("furigana", false),
  sound: definePreference("sound", true),
};
