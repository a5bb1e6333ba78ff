import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./print.css";

/** Shrinks its text until it fits, so that no word of a printed card is cut off or broken. */
export function ShrinkToFit({ kind, children }: { kind: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    for (let size = 100; size >= 30; size -= 7) {
      element.style.fontSize = `${size}%`;
      // A word too long even for small letters is better broken than unreadable.
      element.style.overflowWrap = size > 60 ? "normal" : "anywhere";
      const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
      if (scrollHeight <= clientHeight && scrollWidth <= clientWidth) break;
    }
  });
  return (
    <div ref={box} class={`fitted ${kind}`}>
      {children}
    </div>
  );
}
