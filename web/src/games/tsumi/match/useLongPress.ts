import { useEffect, useRef } from "preact/hooks";

const HOLD_MS = 500;
const STRAY_PX = 10;

/**
 * Handlers for an element whose contents can be held or right-clicked. `onHold` returns whether it
 * did anything, and the press then does not also count as a tap.
 */
export function useLongPress(onHold: (target: Element) => boolean) {
  const press = useRef({ timer: 0, x: 0, y: 0, wasHeld: false });
  const cancel = () => clearTimeout(press.current.timer);
  useEffect(() => cancel, []);
  const hold = (target: EventTarget | null) => target instanceof Element && onHold(target);
  return {
    onPointerDown({ target, clientX: x, clientY: y }: PointerEvent) {
      cancel();
      const timer = window.setTimeout(() => {
        press.current.wasHeld = hold(target);
      }, HOLD_MS);
      press.current = { timer, x, y, wasHeld: false };
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      if (Math.hypot(clientX - press.current.x, clientY - press.current.y) > STRAY_PX) cancel();
    },
    onPointerUp: cancel,
    onPointerCancel: cancel,
    onContextMenu(event: MouseEvent) {
      cancel();
      if (hold(event.target)) event.preventDefault();
    },
    onClickCapture(event: MouseEvent) {
      // A key's click has no `detail`, and is no part of the press.
      if (press.current.wasHeld && event.detail > 0) event.stopPropagation();
      press.current.wasHeld = false;
    },
  };
}
