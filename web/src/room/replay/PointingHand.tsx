import { useEffect, useRef } from "preact/hooks";
import hand from "./hand.svg";

const LOOK_MS = 150;

/** Points at the control that a lesson's styles outline, or else at the coach's own button. */
export function PointingHand() {
  const pointer = useRef<HTMLImageElement>(null);
  useEffect(() => {
    let last: Element | undefined;
    function point() {
      const [image, target] = [pointer.current, nextControl()];
      if (!image) return;
      image.hidden = !target;
      // Showing it again puts it above a dialog that has opened since.
      if (target !== last) for (const shown of [false, true]) image.togglePopover?.(shown);
      if (target !== last) target?.scrollIntoView({ block: "nearest" });
      last = target;
      const box = target?.getBoundingClientRect();
      if (!box) return;
      const isLow = box.bottom > innerHeight - 40;
      image.classList.toggle("from-above", isLow);
      image.style.left = `${Math.min(box.left + box.width * 0.7, innerWidth - 24)}px`;
      image.style.top = `${isLow ? box.top + 10 : box.bottom - 10}px`;
    }
    const looking = setInterval(point, LOOK_MS);
    return () => clearInterval(looking);
  }, []);
  return <img ref={pointer} class="pointing-hand" src={hand} alt="" popover="manual" hidden />;
}

function nextControl(): Element | undefined {
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const isOutlined = (control: Element) =>
    !control.closest("[inert]") &&
    getComputedStyle(control).getPropertyValue("--is-next").trim() === "1";
  return (
    [...within.querySelectorAll("button")].find(isOutlined) ??
    within.querySelector(".coach button, dialog:has(.found) .primary") ??
    undefined
  );
}
