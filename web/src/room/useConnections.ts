import { useEffect, useState } from "preact/hooks";
import { randomId } from "../api/randomId";
import { keepConnected } from "../api/socket";
import type { Snapshot } from "../api/types";
import { useRedraw } from "../ui/useRedraw";
import type { SavedRoom } from "./savedRooms";

// Several sockets hear of one change a moment apart, and should be drawn together.
const GATHER_MS = 40;

export interface Live {
  token: string;
  /** With all the events and talk that this page has been sent. */
  room: Snapshot;
  receivedAt: number;
  /** Different for every push. */
  serial: string;
}

/** The room as each member on this device sees it. */
export function useLive(saved: SavedRoom, onRejected: (token: string, code: string) => void) {
  const redraw = useRedraw();
  const [lives] = useState(new Map<string, Live>());
  const [dropped] = useState(new Set<string>());
  const [away, setAway] = useState<number[]>([]);

  useEffect(() => {
    const draw = () => (saved.tokens.length > 1 ? setTimeout(redraw, GATHER_MS) : redraw());
    const endings = saved.tokens.map((token) =>
      keepConnected(saved.room, token, {
        pushed({ type, room }) {
          const before = lives.get(token)?.room;
          const now = type === "step" && before ? afterStep(room, before) : room;
          const whole = withHistory(now, before);
          lives.set(token, {
            token,
            room: whole,
            receivedAt: performance.now(),
            serial: randomId(),
          });
          dropped.delete(token);
          draw();
        },
        heard: (now) => setAway((before) => (before.join() === now.join() ? before : now)),
        dropped() {
          dropped.add(token);
          draw();
        },
        rejected: (code) => onRejected(token, code),
      }),
    );
    return () => {
      for (const end of endings) end();
    };
  }, [saved.tokens.join()]);

  return {
    lives: saved.tokens.flatMap((token) => lives.get(token) ?? []),
    connected: !saved.tokens.some((token) => dropped.has(token)),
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
