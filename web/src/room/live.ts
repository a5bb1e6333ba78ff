import { useEffect, useReducer, useState } from "preact/hooks";
import { freshId } from "../shell/api";
import type { Snapshot } from "../wire";
import { keepConnected } from "./socket";
import type { Ticket } from "./tickets";

// Several sockets hear of one change a moment apart, and should be drawn together.
const GATHER_MS = 40;

export interface Live {
  token: string;
  /** With all the events and talk that this page has been sent. */
  room: Snapshot;
  arrived: number;
  /** Different for every push. */
  serial: string;
}

/** The room as each member on this device sees it. */
export function useLive(ticket: Ticket, onShutOut: (token: string, code: string) => void) {
  const [, redraw] = useReducer((n: number, _: unknown) => n + 1, 0);
  const [lives] = useState(new Map<string, Live>());
  const [dropped] = useState(new Set<string>());
  const [away, setAway] = useState<number[]>([]);

  useEffect(() => {
    const draw = () => (ticket.tokens.length > 1 ? setTimeout(redraw, GATHER_MS) : redraw(null));
    const endings = ticket.tokens.map((token) =>
      keepConnected(ticket.room, token, {
        pushed({ type, room }) {
          const before = lives.get(token)?.room;
          const now = type === "step" && before ? afterStep(room, before) : room;
          const whole = withHistory(now, before);
          lives.set(token, { token, room: whole, arrived: performance.now(), serial: freshId() });
          dropped.delete(token);
          draw();
        },
        heard: (now) => setAway((before) => (before.join() === now.join() ? before : now)),
        dropped() {
          dropped.add(token);
          draw();
        },
        shutOut: (code) => onShutOut(token, code),
      }),
    );
    return () => {
      for (const end of endings) end();
    };
  }, [ticket.tokens.join()]);

  return {
    lives: ticket.tokens.flatMap((token) => lives.get(token) ?? []),
    connected: !ticket.tokens.some((token) => dropped.has(token)),
    away,
  };
}

function afterStep(step: Snapshot, before: Snapshot): Snapshot {
  const [view, earlier] = [step.view, before.view];
  if (!view || !earlier || !("history" in view && "history" in earlier))
    return { ...before, ...step };
  return { ...before, ...step, view: { ...view, history: [...earlier.history, ...view.history] } };
}

function withHistory(room: Snapshot, before: Snapshot | undefined): Snapshot {
  if (!before) return room;
  const earlier = before.match === room.match ? before : room;
  const [events, events_from] = joined(
    earlier.events,
    earlier.events_from,
    room.events,
    room.events_from,
  );
  const [talk, talk_from] = joined(before.talk, before.talk_from, room.talk, room.talk_from);
  return { ...room, events, events_from, talk, talk_from };
}

/** Two runs of one list, each with the number of its first item. The later replaces any overlap. */
function joined<T>(earlier: T[], first: number, later: T[], laterFirst: number): [T[], number] {
  const kept = laterFirst - first;
  const meets = kept >= 0 && kept <= earlier.length;
  return meets ? [[...earlier.slice(0, kept), ...later], first] : [later, laterFirst];
}
