import { language, t } from "./language";

export const listOf = (items: string[]) => items.join(t("、", ", "));

export const pairOf = (items: string[]) => items.join(t("と", " and "));

/** As in "A, B and C". */
export const allOf = (items: string[]) =>
  pairOf(items.length > 2 ? [listOf(items.slice(0, -1)), ...items.slice(-1)] : items);

export const count = (n: number, counter: string, noun: string) =>
  t(`${n}${counter}`, `${n} ${noun}${n === 1 ? "" : "s"}`);

export function duration(seconds: number): string {
  if (seconds === 0) return t("なし", "none");
  if (seconds % 60 !== 0) return t(`${seconds}秒`, `${seconds} s`);
  return t(`${seconds / 60}分`, `${seconds / 60} min`);
}

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;

/** Of a moment in seconds since 1970. */
export function dayOf(seconds: number): string {
  const date = new Date(1000 * seconds);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language(), {
    year,
    month: language() === "ja" ? "numeric" : "short",
    day: "numeric",
  });
}

export const timeOf = (seconds: number) =>
  new Date(1000 * seconds).toLocaleTimeString(language(), { timeStyle: "short", hourCycle: "h23" });
