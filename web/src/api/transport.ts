import type { ClientMessage, ServerMessage } from "./types";

// All traffic with the server passes through this file. To host rooms elsewhere, replace it.

/** Relative to the page, so that the app also works under a proxy's path. */
export const serverUrl = (path: string) => new URL(`.${path}`, document.baseURI).href;

export const sendRequest = (request: Request): Promise<Response> => fetch(request);

export interface Socket {
  /** Returns false, having sent nothing, unless the socket is open. */
  send(message: ClientMessage): boolean;
  /** No handler is called after this. */
  close(): void;
}

interface SocketHandlers {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onClose(): void;
}

export function openSocket(room: string, handlers: SocketHandlers): Socket {
  const url = serverUrl(`/api/rooms/${encodeURIComponent(room)}/live`);
  const socket = new WebSocket(url.replace(/^http/, "ws"));
  socket.onopen = handlers.onOpen;
  socket.onmessage = (event) => handlers.onMessage(JSON.parse(event.data));
  socket.onclose = handlers.onClose;
  return {
    send(message) {
      const isOpen = socket.readyState === WebSocket.OPEN;
      if (isOpen) socket.send(JSON.stringify(message));
      return isOpen;
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}
