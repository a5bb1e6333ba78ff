import type { ComponentChildren } from "preact";
import { localize, type Phrases, t, termsOf } from "../i18n/language";
import { Select } from "../ui/fields";

interface SelectProps<T> {
  value: T;
  onChange(value: T): void;
  children: ComponentChildren;
}

export const termChoices = <Key extends string>(phrases: Phrases<Key>) =>
  termsOf(phrases).map((key): [Key, string] => [key, localize(phrases[key])]);

export function TermSelect<Key extends string>({
  of,
  ...menu
}: SelectProps<Key> & { of: Phrases<Key> }) {
  return <Select {...menu} choices={termChoices(of)} />;
}

/** A select that also offers "none". */
export function OptionalSelect<T>(props: SelectProps<T | null> & { choices: [T, string][] }) {
  return <Select {...props} choices={[[null, t("なし", "none")], ...props.choices]} />;
}

export const numberChoices = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at): [number, string] => {
    const value = from + at;
    return [value, from < 0 && value > 0 ? `+${value}` : String(value)];
  });

export function NumberSelect({
  from,
  to,
  ...menu
}: SelectProps<number> & { from: number; to: number }) {
  return <Select {...menu} choices={numberChoices(from, Math.max(to, menu.value))} />;
}
