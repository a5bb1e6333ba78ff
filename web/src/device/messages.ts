// What the page, its worker and the service worker tell each other.

/** Each of these goes to the Python worker with a port, on which it is answered. */
export type Call =
  | { type: "start" }
  | { type: "request"; method: string; target: string; headers: Pairs; body: ArrayBuffer }
  | { type: "socket"; target: string };

type Pairs = [string, string][];

export type Answer = [status: number, headers: Pairs, body: Uint8Array<ArrayBuffer>];

/** Why the app cannot run, or cannot be kept. Each is a refusal's code too. */
export type Failure =
  | "old-browser"
  | "broken-download"
  | "storage-full"
  | "storage-refused"
  | "storage-newer"
  | "not-installed";

/** From the service worker, while it fetches a version. */
export type Download = { fraction: number } | { failure: Failure };

/** Posts a message with a new port, and resolves with the first answer on it. */
export function ask<T>(
  receiver: { postMessage(message: unknown, ports: MessagePort[]): void },
  message: unknown,
): Promise<T> {
  const { port1, port2 } = new MessageChannel();
  receiver.postMessage(message, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
