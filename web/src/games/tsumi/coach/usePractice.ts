import { useEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../../../ui/Notices";
import { practise } from "../api";
import type { Judgement, Mistake, Practice, TsumiSession } from "../types";

/** Long enough to follow one of the bot's steps and its roll. */
const FRAME_MS = 1100;

interface Shown {
  practice: Practice;
  frame: number;
  /** On the first step that was made, which is the one being tried again. */
  judgement: Judgement | null;
  /** The positions that a step can be taken back to. */
  earlier: Shown[];
}

/** A game that goes on from just before a mistake. Until it is begun, there is no session. */
export function usePractice(record: Blob, before: TsumiSession, { seat, frame }: Mistake) {
  const [shown, setShown] = useState<Shown | null>(null);
  const awaited = useRef<Promise<unknown> | null>(null);
  const changes = useRef(0);

  function show(next: Shown | null) {
    awaited.current = null;
    changes.current += 1;
    setShown(next);
  }

  async function send(from: Shown | null, steps: string[]) {
    const sent = attempt(
      from
        ? practise(new Blob([from.practice.record]), { seat, step: steps })
        : practise(record, { seat, step: steps, frame }),
    );
    awaited.current = sent;
    const practice = await sent;
    if (awaited.current !== sent) return;
    awaited.current = null;
    if (!practice) return;
    // A pick is taken back together with the step that led to it.
    const isPick = !!from?.practice.frames[from.frame]?.view.agenda.length;
    const earlier = !from ? [] : isPick ? from.earlier : [...from.earlier, from];
    show({ practice, frame: 0, judgement: from?.judgement ?? practice.judgement, earlier });
  }

  const isLast = !!shown && shown.frame === shown.practice.frames.length - 1;
  useEffect(() => {
    if (!shown || isLast) return;
    const timer = setTimeout(() => show({ ...shown, frame: shown.frame + 1 }), FRAME_MS);
    return () => clearTimeout(timer);
  }, [shown]);

  const controls = { begin: (...steps: string[]) => send(null, steps), stop: () => show(null) };
  const now = shown?.practice.frames[shown.frame];
  if (!shown || !now) return { ...controls, session: null, judgement: null };
  const { events, legal, hints, result } = shown.practice;
  const session: TsumiSession = {
    ...before,
    mode: "play",
    receivedAt: changes.current,
    room: {
      ...before.room,
      view: now.view,
      events: events.slice(0, now.event_count),
      ...(isLast && { legal, hints, result, undoable: shown.earlier.length > 0 ? ["end"] : [] }),
    },
    // A step that is tapped during the wait was chosen on a board that is about to change.
    act: (...steps) => awaited.current || send(shown, steps),
    takeBack: () => show(shown.earlier[shown.earlier.length - 1] ?? shown),
  };
  return { ...controls, session, judgement: shown.judgement };
}
