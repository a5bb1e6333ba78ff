import type { Words } from "../wire";
import { recall, remember } from "./memory";

type Language = keyof Words;

let current: Language =
  recall<Language>("language") ?? (navigator.language.startsWith("ja") ? "ja" : "en");
document.documentElement.lang = current;

export const language = () => current;

export function switchLanguage(): void {
  current = current === "ja" ? "en" : "ja";
  document.documentElement.lang = current;
  remember("language", current);
}

/** Both languages stand side by side at every use, so that neither can be left out. */
export const say = (ja: string, en: string) => (current === "ja" ? ja : en);

export const read = (words: Words) => words[current];

export type Phrases<Key extends string> = Record<Key, readonly [ja: string, en: string]>;

/** A key that the phrases do not have, such as an owner's own marker, stands for itself. */
export function wordIn(phrases: Phrases<string>, key: string): string {
  const phrase = Object.hasOwn(phrases, key) ? phrases[key] : undefined;
  return phrase ? say(...phrase) : key;
}

export const listOf = (items: string[]) => items.join(say("、", ", "));

export const pairOf = (items: string[]) => items.join(say("と", " and "));

export const count = (n: number, counter: string, noun: string) =>
  say(`${n}${counter}`, `${n} ${noun}${n === 1 ? "" : "s"}`);
