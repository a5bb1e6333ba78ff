import type { Words } from "../wire";
import { preferences } from "./preferences";

export const language = () => preferences.language;

/** Both languages stand side by side at every use, so that neither can be left out. */
export const say = (ja: string, en: string) => (language() === "ja" ? ja : en);

export const read = (words: Words) => words[language()];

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

export function duration(seconds: number): string {
  if (seconds === 0) return say("なし", "none");
  if (seconds % 60 !== 0) return say(`${seconds}秒`, `${seconds} s`);
  return say(`${seconds / 60}分`, `${seconds / 60} min`);
}

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
