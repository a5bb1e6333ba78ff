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

/** Whether the focus is on no control, because the one that had it has gone. */
export const isFocusLost = () => !!document.activeElement?.matches("body, [tabindex='-1']");

/** When the focused control is removed, focus moves to the heading of what took its place. */
export function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const screen = [...document.querySelectorAll<HTMLElement>("main, dialog[open]")].pop();
    const heading = screen?.querySelector<HTMLElement>("h1, h2") ?? screen;
    heading?.setAttribute("tabindex", "-1");
    heading?.focus({ preventScroll: true });
  }).observe(document.body, { childList: true, subtree: true });
}
