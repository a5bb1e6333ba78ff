/** Each different item with how often it occurs, in order of first occurrence. */
export function tally(items: readonly string[]): [item: string, copies: number][] {
  return [...new Set(items)].map((item) => [item, items.filter((each) => each === item).length]);
}
