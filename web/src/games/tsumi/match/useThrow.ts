import { useEffect, useRef } from "preact/hooks";
import { definePreference } from "../../../app/preferences";
import { t } from "../../../i18n/language";
import { prefersReducedMotion } from "../../../ui/motion";
import type { Setting } from "../../../ui/Settings";
import { playSound } from "../../../ui/sound";
import { followsATap } from "../../../ui/tapGuard";
import { useRedraw } from "../../../ui/useRedraw";
import { eventCountOf, viewOf } from "../lookup";
import type { TsumiEvent, TsumiSession } from "../types";
import { latestRoll } from "./turns";

export const throwing: Setting = {
  preference: definePreference("throwing", true),
  label: () => t("ショーギで、サイコロを自分でふる", "In shogi, throw the die yourself"),
};

/** How long each phase lasts if nobody taps. `tumbling` matches the animation in die.css. */
const PHASE_MS = { waiting: 4000, tumbling: 650, landed: 900 };
/** A reconnect can bring a whole turn's rolls, which nobody wants to sit through. */
const MOST_ROLLS = 4;

export interface Throw {
  roll: TsumiEvent;
  phase: keyof typeof PHASE_MS;
}

interface Staging extends Throw {
  later: TsumiEvent[];
  /** Whether the game is waiting for this player anyway. */
  isOwn: boolean;
  eventCount: number;
}

/**
 * The server rolls at once. This keeps the position from before the roll on the screen, with no
 * legal steps, until the die has been thrown and has landed.
 */
export function useThrow(live: TsumiSession, isShared: boolean) {
  const redraw = useRedraw();
  const shown = useRef(live);
  const staging = useRef<Staging | null>(null);

  // Worked out while drawing, since an effect would let the result flash on the screen first.
  if (!staging.current) staging.current = stagingOf(shown.current, live, isShared);
  else if (isOvertaken(staging.current, live)) staging.current = null;
  const staged = staging.current;
  if (!staged) shown.current = live;

  const latest = useRef(live);
  latest.current = live;
  function advance() {
    if (!staged || staging.current !== staged) return;
    staging.current = phaseAfter(staged, latest.current);
    if (!staging.current) shown.current = latest.current;
    redraw();
  }

  useEffect(() => {
    if (!staged) return;
    if (staged.phase === "tumbling") playSound("die");
    const timer = setTimeout(advance, PHASE_MS[staged.phase]);
    // Any tap or key hurries the die on, but not the second half of the tap that attacked.
    const onTap = () => followsATap() || advance();
    const onKey = ({ repeat }: KeyboardEvent) => repeat || advance();
    addEventListener("pointerdown", onTap);
    addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", onTap);
      removeEventListener("keydown", onKey);
    };
  }, [staged]);

  const held = shown.current;
  const session: TsumiSession = staged
    ? { ...held, room: { ...held.room, legal: [], hints: null, undoable: [] } }
    : live;
  return { session, thrown: staged as Throw | null };
}

function stagingOf(before: TsumiSession, live: TsumiSession, isShared: boolean): Staging | null {
  const { events, clock, seat, lineup, covered } = live.room;
  const added = eventCountOf(live) - eventCountOf(before);
  const isOnTheClock = !!before.room.clock || !!clock;
  if (added <= 0 || live.mode === "replay" || prefersReducedMotion()) return null;
  if (isOnTheClock && seat !== null) return null;
  const [roll, ...later] = events.slice(-added).filter(({ face }) => face);
  if (!roll || later.length >= MOST_ROLLS) return null;
  const isOwn =
    live.mode === "play" &&
    roll.side === viewOf(live).mover &&
    (isShared || roll.side === seat) &&
    !covered.includes(lineup[roll.side]?.id ?? -1);
  const phase = isOwn && throwing.preference.get() ? "waiting" : "tumbling";
  return { roll, phase, later, isOwn, eventCount: eventCountOf(live) };
}

/** Someone else's die gives way to the next step, so the screen never falls behind the game. */
const isOvertaken = ({ isOwn, eventCount }: Staging, live: TsumiSession) =>
  eventCountOf(live) < eventCount || (!isOwn && eventCountOf(live) > eventCount);

function phaseAfter(staged: Staging, live: TsumiSession): Staging | null {
  const [next, ...later] = staged.later;
  if (staged.phase === "waiting") return { ...staged, phase: "tumbling" };
  if (staged.phase === "landed")
    return next ? { ...staged, roll: next, later, phase: "tumbling" } : null;
  // The panel goes on showing the last roll, unless the turn has ended since.
  return next || !latestRoll(live) ? { ...staged, phase: "landed" } : null;
}
