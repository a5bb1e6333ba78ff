import { host } from "#host";
import type { Socket } from "./host";
import { Refused } from "./Refused";
import { PATIENCE_MS } from "./requests";
import type { ClientMessage, Push, ServerMessage } from "./types";

const PING_MS = 5_000;
// While pushes show that the socket works, a ping only says that the player is still here.
const BUSY_PING_MS = 15_000;
const ANSWER_MS = 4_000;
// The first retry is quick, because another server may be ready to take over.
const FIRST_RETRY_MS = 200;
const RETRY_MS = 1_000;

/** After these refusals, connecting again is no use. */
const FINAL_REFUSALS = ["bad-token", "claim-pending", "no-room"];

export interface ConnectionListener {
  onPush(push: Push): void;
  /** The members who are away, as of the latest ping. */
  onAway(members: number[]): void;
  onDisconnect(): void;
  /** A refusal that answers no action. */
  onError(error: Refused): void;
  /** The token or the room is gone, and the connection has ended. */
  onRejected(code: string): void;
}

interface Unanswered {
  action: string;
  resolve(): void;
  reject(error: Refused): void;
}

/** One member's link to a room. It replaces its socket whenever that closes or falls silent. */
export class Connection {
  private socket: Socket;
  /** By id, in the order in which they were made. */
  private readonly unanswered = new Map<string, Unanswered>();
  /** For each ping that awaits its pong, what to call then. */
  private readonly pings: (() => void)[] = [];
  private answerTimer: number | undefined;
  private retryTimer: number | undefined;
  private retryMs = RETRY_MS;
  private readonly pingTimer: number;
  private skippedPings = 0;
  private wasPushedTo = false;

  constructor(
    private readonly room: string,
    private readonly token: string,
    private readonly listener: ConnectionListener,
  ) {
    this.socket = this.open();
    this.pingTimer = window.setInterval(this.pingIfDue, PING_MS);
    document.addEventListener("visibilitychange", this.ping);
  }

  /**
   * Resolves once the server has stored the action. Until it is answered, or patience runs out, it
   * is sent again on each new socket. That is safe because the server acts on an id only once.
   */
  act(id: string, action: string): Promise<void> {
    return new Promise((resolve, reject) => {
      this.unanswered.set(id, { action, resolve, reject });
      this.send({ type: "act", id, action });
      setTimeout(() => this.takeUnanswered(id)?.reject(new Refused("offline")), PATIENCE_MS);
    });
  }

  /** Resolves once all that the server has pushed so far has arrived, or the socket is lost. */
  caughtUp(): Promise<void> {
    return new Promise((resolve) => {
      if (this.send({ type: "ping" })) this.pings.push(resolve);
      else resolve();
    });
  }

  close(): void {
    clearInterval(this.pingTimer);
    clearTimeout(this.retryTimer);
    document.removeEventListener("visibilitychange", this.ping);
    this.closeSocket();
  }

  private open(): Socket {
    this.expectAnswer();
    return host.openSocket(`/api/rooms/${encodeURIComponent(this.room)}/live`, {
      onOpen: () => {
        // During an upgrade the server may be an older one, which knows only `brief`.
        this.send({ type: "hello", token: this.token, hints: true, brief: true, patches: true });
        for (const [id, { action }] of this.unanswered) this.send({ type: "act", id, action });
        this.ping();
      },
      onMessage: (message) => this.receive(message),
      onClose: () => this.reconnect(),
    });
  }

  private reconnect(): void {
    this.closeSocket();
    this.listener.onDisconnect();
    this.retryTimer = window.setTimeout(this.reopen, this.retryMs);
    this.retryMs = RETRY_MS;
  }

  /** A hidden page waits. Its hello would say that its player is back, who may be on another. */
  private readonly reopen = () => {
    if (document.hidden) this.retryTimer = window.setTimeout(this.reopen, FIRST_RETRY_MS);
    else this.socket = this.open();
  };

  private closeSocket(): void {
    this.stopWaiting();
    this.socket.close();
    for (const resolve of this.pings.splice(0)) resolve();
  }

  private send(message: ClientMessage): boolean {
    const wasSent = this.socket.send(message);
    if (wasSent) this.expectAnswer();
    return wasSent;
  }

  /** A hidden page does not ping, which is how the others learn that its player is away. */
  private readonly ping = () => {
    if (!document.hidden) this.caughtUp();
  };

  private readonly pingIfDue = () => {
    const maySkip = this.wasPushedTo && (this.skippedPings + 1) * PING_MS < BUSY_PING_MS;
    this.skippedPings = maySkip ? this.skippedPings + 1 : 0;
    this.wasPushedTo = false;
    if (!maySkip) this.ping();
  };

  /** A socket can die without closing, so silence after a message counts as a lost connection. */
  private expectAnswer(): void {
    this.answerTimer ??= window.setTimeout(() => this.reconnect(), ANSWER_MS);
  }

  private stopWaiting(): void {
    clearTimeout(this.answerTimer);
    this.answerTimer = undefined;
  }

  private receive(message: ServerMessage): void {
    this.stopWaiting();
    switch (message.type) {
      case "room":
      case "step":
      case "patch":
        this.wasPushedTo = true;
        this.listener.onPush(message);
        if (message.type === "patch" && message.done) this.takeUnanswered(message.done)?.resolve();
        break;
      case "pong":
        this.retryMs = FIRST_RETRY_MS;
        this.listener.onAway(message.away);
        this.pings.shift()?.();
        break;
      case "done":
        this.takeUnanswered(message.id)?.resolve();
        break;
      case "refused":
        this.receiveRefusal(message.id, new Refused(message.code, message.error));
    }
  }

  private receiveRefusal(id: string | null, error: Refused): void {
    if (FINAL_REFUSALS.includes(error.code)) {
      this.close();
      this.listener.onRejected(error.code);
    } else if (id === null) {
      this.listener.onError(error);
    } else {
      this.takeUnanswered(id)?.reject(error);
    }
  }

  private takeUnanswered(id: string): Unanswered | undefined {
    const found = this.unanswered.get(id);
    this.unanswered.delete(id);
    return found;
  }
}
