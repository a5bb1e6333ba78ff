import { useEffect, useRef, useState } from "preact/hooks";
import { Connection } from "../api/connection";
import { randomId } from "../api/randomId";
import { sendInOrder } from "../api/requests";
import type { Snapshot } from "../api/types";
import { checkForUpgrade } from "../app/upgrades";
import { notify } from "../ui/Notices";
import { useRedraw } from "../ui/useRedraw";
import { applyPush } from "./applyPush";
import { moveSender, type SendMove } from "./moves";
import type { SavedRoom } from "./savedRooms";

// The sockets of one device get each change a moment apart. Waiting draws them all at once.
const BATCH_MS = 40;

/** What has been pushed to one member, and the way to send their moves. */
export interface MemberState {
  token: string;
  room: Snapshot;
  receivedAt: number;
  /** Different for every push. */
  pushId: string;
  sendMove: SendMove;
}

/** Keeps a connection for each member on this device. */
export function useConnections(
  saved: SavedRoom,
  onRejected: (token: string, code: string) => void,
) {
  const redraw = useRedraw();
  const [connections] = useState(new Map<string, Connection>());
  const [states] = useState(new Map<string, MemberState>());
  /** When each connection that is down was lost. */
  const [lostAt] = useState(new Map<string, number>());
  const [sendChange] = useState(() =>
    sendInOrder(async () => {
      await Promise.all([...connections.values()].map((each) => each.caughtUp()));
      redraw();
    }),
  );
  const [away, setAway] = useState<number[]>([]);

  function connect(token: string): Connection {
    const draw = () => (connections.size > 1 ? setTimeout(redraw, BATCH_MS) : redraw());
    const connection = new Connection(saved.room, token, {
      onPush(push) {
        const room = applyPush(states.get(token)?.room, push);
        if (!room) return;
        states.set(token, {
          token,
          room,
          receivedAt: performance.now(),
          pushId: randomId(),
          sendMove,
        });
        if (lostAt.delete(token)) checkForUpgrade();
        draw();
      },
      onAway: (now) => setAway((before) => (before.join() === now.join() ? before : now)),
      onDisconnect() {
        if (!lostAt.has(token)) lostAt.set(token, performance.now());
        draw();
      },
      onError: (error) => notify(error.message),
      onRejected: (code) => onRejected(token, code),
    });
    const sendMove = moveSender(connection);
    return connection;
  }

  // A connection lasts as long as its token, so that no move is lost when another member leaves.
  function keepOnly(tokens: string[]) {
    for (const [token, connection] of connections) {
      if (tokens.includes(token)) continue;
      connection.close();
      connections.delete(token);
    }
    for (const token of tokens) if (!connections.has(token)) connections.set(token, connect(token));
  }
  useEffect(() => keepOnly(saved.tokens), [saved.tokens.join()]);
  useEffect(() => () => keepOnly([]), []);

  // Until all have loaded, a shared device would look like the first player's own.
  const hasLoaded = useRef(false);
  hasLoaded.current ||= saved.tokens.every((token) => states.has(token));

  return {
    members: hasLoaded.current ? saved.tokens.flatMap((token) => states.get(token) ?? []) : [],
    lostAt: saved.tokens.map((token) => lostAt.get(token)).find(Boolean),
    sendChange,
    away,
  };
}
