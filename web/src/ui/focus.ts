let usesKeyboard = false;

addEventListener(
  "keydown",
  () => {
    usesKeyboard = true;
  },
  true,
);

addEventListener(
  "pointerdown",
  () => {
    usesKeyboard = false;
  },
  true,
);

/** Focuses the first selector that matches, but only for someone who is using the keyboard. */
export function focusFirst(...selectors: string[]): void {
  if (!usesKeyboard || document.querySelector("dialog[open]")) return;
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}
