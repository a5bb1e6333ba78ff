import type { Localized } from "../api/types";
import { preferences } from "../app/preferences";

export const language = () => preferences.language.get();

/** Text in the reader's language. Both stand at every use, so neither can be forgotten. */
export const t = (ja: string, en: string) => (language() === "ja" ? ja : en);

export const localize = (text: Localized) => text[language()];

/** A sentence in the reader's language, with each `{name}` replaced by its value. */
export const fill = (sentence: Localized, values: Record<string, string | number | null>) =>
  localize(sentence).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

export type Phrases<Key extends string> = Record<Key, Localized>;

export const hasTerm = <Key extends string>(phrases: Phrases<Key>, key: string): key is Key =>
  Object.hasOwn(phrases, key);

export const termsOf = <Key extends string>(phrases: Phrases<Key>) =>
  Object.keys(phrases).filter((key) => hasTerm(phrases, key));

/** An unknown key, such as a marker that a set's owner named, is shown as it is. */
export const termIn = <Key extends string>(phrases: Phrases<Key>, key: string) =>
  hasTerm(phrases, key) ? localize(phrases[key]) : key;
