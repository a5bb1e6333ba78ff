import { refusalText } from "../i18n/refusals";
import { notify } from "../ui/Notices";
import { apiUrl } from "./http";
import { roomPath } from "./rooms";
import type { ClientMessage, Push, ServerMessage } from "./types";

const PING_MS = 5_000;
const PONG_MS = 4_000;
// Soon, since another server may be waiting; then more slowly.
const FIRST_RETRY_MS = 200;
const RETRY_MS = 1_000;

export interface Listener {
  pushed(push: Push): void;
  heard(away: number[]): void;
  dropped(): void;
  rejected(code: string): void;
}

/** Keeps a socket open, replacing it whenever it closes or falls silent. Returns how to end it. */
export function keepConnected(room: string, token: string, listener: Listener): () => void {
  let socket: WebSocket;
  let deadline: number | undefined;
  let wait = RETRY_MS;

  const send = (message: ClientMessage) => socket.send(JSON.stringify(message));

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
    listener.dropped();
    deadline = window.setTimeout(connect, wait);
    wait = RETRY_MS;
  }

  function connect() {
    deadline = undefined;
    socket = new WebSocket(apiUrl(`${roomPath(room)}/live`).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      send({ type: "hello", token, hints: true, brief: true });
      ping();
    };
    socket.onmessage = (event) => receive(JSON.parse(event.data));
    socket.onclose = reconnect;
    expectAnswer();
  }

  function receive(message: ServerMessage) {
    clearTimeout(deadline);
    deadline = undefined;
    if ("room" in message) listener.pushed(message);
    if (message.type === "pong") {
      wait = FIRST_RETRY_MS;
      listener.heard(message.away);
    }
    if (message.type === "refused" && ["bad-token", "no-room"].includes(message.code)) {
      hangUp();
      listener.rejected(message.code);
    } else if (message.type === "refused") {
      notify(refusalText(message.code, message.error));
    }
  }

  /** A hidden page stays quiet, which is how the others learn that its player is away. */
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
}
