import type { ComponentChild } from "preact";
import type { ClientMessage, ServerMessage } from "./types";

/**
 * Where the rooms run. All traffic passes through the one that is imported as `#host`:
 * `serverHost.ts`, or in the build of `make site`, `device/deviceHost.ts`.
 */
export interface Host {
  isThisDevice: boolean;
  start?(): void;
  send(request: Request): Promise<Response>;
  openSocket(path: string, handlers: SocketHandlers): Socket;
  /** What to give an `<img>` for one of the host's URLs. */
  useImageUrl(url: string | null): string | null;
  /** For a link that downloads one of the host's URLs. */
  onDownload?(click: MouseEvent & { currentTarget: HTMLAnchorElement }): void;
  /** Whether a reload would bring a newer app. The window's `upgrade` event is a cue to ask. */
  hasUpgrade(): Promise<boolean>;
  /** Returns whether a reload would now succeed. */
  prepareReload(): Promise<boolean>;
  /** Says what the page is waiting for, if anything. */
  Status(): ComponentChild;
}

export interface Socket {
  /** Returns false, having sent nothing, unless the socket is open. */
  send(message: ClientMessage): boolean;
  /** No handler is called after this. */
  close(): void;
}

export interface SocketHandlers {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onClose(): void;
}

/** Relative to the page, so that the app also works under a proxy's path. */
export const serverUrl = (path: string) => new URL(`.${path}`, document.baseURI).href;
