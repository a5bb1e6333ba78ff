import { useEffect, useState } from "preact/hooks";
import type { Snapshot, Wire } from "../wire";
import { roomsUrl } from "./api";
import type { Ticket } from "./memory";

const PING_MS = 10_000;
const PONG_MS = 4_000;
const RETRY_MS = 1_000;

export interface Live {
  /** With every event of the match that this page has been sent. */
  room: Snapshot;
  /** When it came, by `performance.now()`. */
  arrived: number;
  /** Different for every push. */
  serial: string;
}

/** Keeps a socket open to the room, replacing it whenever it closes or falls silent. */
export function useLive(ticket: Ticket, onShutOut: (code: string) => void) {
  const [live, setLive] = useState<Live | null>(null);
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let socket: WebSocket;
    let deadline: number | undefined;

    const send = (message: Wire["from_client"]) => socket.send(JSON.stringify(message));

    function expectAnswer() {
      deadline ??= window.setTimeout(reconnect, PONG_MS);
    }

    function hangUp() {
      clearTimeout(deadline);
      deadline = undefined;
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }

    function reconnect() {
      hangUp();
      setConnected(false);
      deadline = window.setTimeout(connect, RETRY_MS);
    }

    function connect() {
      deadline = undefined;
      socket = new WebSocket(roomsUrl(`/${ticket.room}/live`).href.replace(/^http/, "ws"));
      socket.onopen = () => send({ type: "hello", token: ticket.token });
      socket.onmessage = (event) => receive(JSON.parse(event.data));
      socket.onclose = reconnect;
      expectAnswer();
    }

    function receive(message: Wire["from_server"]) {
      clearTimeout(deadline);
      deadline = undefined;
      if (message.type === "room") {
        setConnected(true);
        setLive((before) => advanced(before, message.room));
      } else if (message.type === "refused" && ["bad-token", "no-room"].includes(message.code)) {
        hangUp();
        onShutOut(message.code);
      }
    }

    function ping() {
      if (document.hidden || socket.readyState !== WebSocket.OPEN) return;
      send({ type: "ping" });
      expectAnswer();
    }

    connect();
    const pinging = setInterval(ping, PING_MS);
    document.addEventListener("visibilitychange", ping);
    return () => {
      clearInterval(pinging);
      document.removeEventListener("visibilitychange", ping);
      hangUp();
    };
  }, [ticket.room, ticket.token]);

  return { live, connected };
}

function advanced(before: Live | null, room: Snapshot): Live {
  const earlier = before?.room.match === room.match ? before.room : null;
  const kept = earlier ? room.events_from - earlier.events_from : -1;
  const joinsOn = earlier && kept >= 0 && kept <= earlier.events.length;
  const history = joinsOn && {
    events: [...earlier.events.slice(0, kept), ...room.events],
    events_from: earlier.events_from,
  };
  // `crypto.randomUUID` is missing on plain http.
  const serial = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { room: { ...room, ...history }, arrived: performance.now(), serial };
}
