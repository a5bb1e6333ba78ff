export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function animate(element: Element | null, frames: Keyframe[], ms: number, delay = 0): void {
  if (prefersReducedMotion()) return;
  element?.animate(frames, { duration: ms, delay, easing: "ease-out", fill: "backwards" });
}

/** The `translate` that moves `element` onto `other`, or `share` of the way there. */
export function offsetTo(element: Element, other: Element, share = 1): string {
  const [a, b] = [element.getBoundingClientRect(), other.getBoundingClientRect()];
  const x = b.left + b.width / 2 - a.left - a.width / 2;
  const y = b.top + b.height / 2 - a.top - a.height / 2;
  return `${x * share}px ${y * share}px`;
}

/** Animates an element that is already in its new place, as if it had come from `from`. */
export function slideFrom(
  element: Element | null,
  from: Element | null,
  ms = 260,
  delay = 0,
): void {
  if (!element || !from) return;
  animate(
    element,
    [
      { translate: offsetTo(element, from), zIndex: 2 },
      { translate: "0 0", zIndex: 2 },
    ],
    ms,
    delay,
  );
}
