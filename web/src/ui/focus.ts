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

/** For someone who is using the keyboard, focuses the first of these that is on the screen. */
export function focusFirst(...selectors: string[]): void {
  if (!usesKeyboard || document.querySelector("dialog[open]")) return;
  selectors
    .map((selector) => document.querySelector<HTMLElement>(selector))
    .find(Boolean)
    ?.focus();
}
