// Keeps a tap from reaching a control that it was not meant for. For a moment, a control takes no
// tap if it lies under the finger's last tap, or has just taken another control's place.

const CONTROLS = "button, a, summary, label";
/** Two taps on one spot within this time are one double tap. */
const DOUBLE_TAP_MS = 350;
/** Nobody can see a new control and tap it sooner than this. */
const REACTION_MS = 250;
/** How far the second tap of a double tap may stray. */
const STRAY_PX = 12;

interface Point {
  x: number;
  y: number;
}

/** A control as it was on the screen at one moment. */
interface Shown {
  element: HTMLElement;
  meaning: string;
  box: DOMRect;
}

let shown: Shown[] = [];
let lastTap: (Point & { at: number; control: Element | null }) | null = null;
/** Until when each control is guarded, by `performance.now()`. */
const guarded = new Map<HTMLElement, number>();
let awaitsFrame = false;

export function startTapGuard(): void {
  addEventListener("click", noteTap, true);
  addEventListener("keydown", ignoreHeldEnter, true);
  addEventListener("scroll", () => guarded.size === 0 && look(), { capture: true, passive: true });
  for (const gesture of ["touchmove", "wheel"])
    addEventListener(gesture, forgetOldTap, { passive: true });
  new MutationObserver(update).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-step", "data-moment", "aria-label", "open", "hidden"],
  });
}

/** For what takes taps but is no control, such as a dialog's backdrop. */
export const followsATap = () => !!lastTap && performance.now() - lastTap.at < DOUBLE_TAP_MS;

function noteTap({ target, detail, clientX: x, clientY: y }: MouseEvent): void {
  const control = target instanceof Element && target.closest(CONTROLS);
  if (!control || detail === 0) return; // A key's click has no place on the screen.
  lastTap = { x, y, at: performance.now(), control };
  look();
  // Not at once, since the browser has yet to act on this click.
  updateNextFrame();
}

function ignoreHeldEnter(event: KeyboardEvent): void {
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
}

function forgetOldTap(): void {
  if (!followsATap()) lastTap = null;
}

function updateNextFrame(): void {
  if (awaitsFrame) return;
  awaitsFrame = true;
  requestAnimationFrame(() => {
    awaitsFrame = false;
    update();
  });
}

function update(): void {
  const [before, now] = [shown, performance.now()];
  for (const control of look()) {
    const until = guardUntil(control, before, now);
    if (until > (guarded.get(control.element) ?? now)) guarded.set(control.element, until);
  }
  for (const [element, until] of guarded) {
    element.toggleAttribute("data-guarded", until > now);
    if (until <= now) guarded.delete(element);
  }
  // An animation can move a control under the finger without any change to the document.
  if (guarded.size > 0 || followsATap()) updateNextFrame();
}

function guardUntil({ element, meaning, box }: Shown, before: Shown[], now: number): number {
  const was = before.find((each) => each.element === element && each.meaning === meaning);
  if (lastTap && covers(box, lastTap, STRAY_PX)) {
    if (!was || !covers(was.box, lastTap, STRAY_PX)) return now + DOUBLE_TAP_MS;
    const countsEveryTap = element === lastTap.control && element.matches("[data-repeats]");
    if (followsATap() && !countsEveryTap) return lastTap.at + DOUBLE_TAP_MS;
  }
  // What a tap brings up elsewhere was asked for, so quick play may go straight on to it.
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  if (followsATap() || (was && covers(was.box, centre))) return 0;
  return before.some((each) => covers(each.box, centre)) ? now + REACTION_MS : 0;
}

/** Notes the controls that a finger could reach now. */
function look(): Shown[] {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  shown = [...top.querySelectorAll<HTMLElement>(CONTROLS)].flatMap((element) => {
    if (element.closest("details:not([open]) > :not(summary)")) return [];
    const box = element.getBoundingClientRect();
    const isOnScreen = box.width > 0 && box.bottom > 0 && box.top < innerHeight;
    return isOnScreen ? { element, meaning: meaningOf(element), box } : [];
  });
  return shown;
}

/**
 * What a control shows, unless `data-meaning` names it. Under a new `data-moment`, such as the next
 * turn, a control that looks the same means something else.
 */
function meaningOf(control: HTMLElement): string {
  const { meaning, repeats, step } = control.dataset;
  const moment = control.closest<HTMLElement>("[data-moment]")?.dataset.moment;
  const label = control.getAttribute("aria-label") ?? control.textContent;
  return `${moment} ${meaning ?? repeats ?? step ?? label}`;
}

const covers = (box: DOMRect, { x, y }: Point, margin = 0) =>
  x >= box.left - margin &&
  x <= box.right + margin &&
  y >= box.top - margin &&
  y <= box.bottom + margin;
