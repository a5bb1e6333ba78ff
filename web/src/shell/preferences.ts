import type { Words } from "../wire";
import { recall, remember } from "./memory";

const defaults = {
  language: (navigator.language.startsWith("ja") ? "ja" : "en") as keyof Words,
  furigana: false,
  sound: true,
  warnings: true,
};

export type Preferences = typeof defaults;

// Only what was chosen is kept, so the language goes on following the browser until then.
const chosen = recall<Partial<Preferences>>("preferences") ?? {};

export const preferences: Preferences = { ...defaults, ...chosen };

export function prefer<Name extends keyof Preferences>(name: Name, value: Preferences[Name]): void {
  preferences[name] = chosen[name] = value;
  remember("preferences", chosen);
  dispatchEvent(new Event("preferences"));
}
