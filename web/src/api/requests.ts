// Every request passes through here. It counts as pending until it is answered, and is sent again,
// with the same id, while its answer is missing. The server acts on an id only once.
import { host } from "#host";
import { whilePending } from "./pending";
import { randomId } from "./randomId";

/** No request or move is sent again after this long, since its moment will have passed. */
export const PATIENCE_MS = 15_000;
const ANSWER_MS = 4_000;
const FIRST_RETRY_MS = 200;
const RETRY_MS = 1_000;
/** A proxy's answers when it cannot reach the server, and the server's own while it restarts. */
const TRY_AGAIN = [502, 503, 504];

export type Send = (request: Request) => Promise<Response>;

export const send: Send = (request) => whilePending(untilAnswered(request, ANSWER_MS));

/** For uploads and analyses, whose silence does not mean that they were lost. */
export const sendSlow: Send = (request) => untilAnswered(request, null);

/**
 * Sends changes one at a time. Each stays pending until `caughtUp` says that the screen shows its
 * result. A repeat of the last one that is pending is an impatient tap, and shares its answer.
 */
export function sendInOrder(caughtUp: () => Promise<unknown>): Send {
  let last: { text: Promise<string>; answer: Promise<Response> } | null = null;
  return async (request) => {
    const [earlier, text, began] = [last, textOf(request), performance.now()];
    async function inTurn() {
      await earlier?.answer.catch(() => {});
      if (earlier && (await earlier.text) === (await text)) return earlier.answer;
      const response = await untilAnswered(request, ANSWER_MS, began);
      await caughtUp();
      return response;
    }
    const own = { text, answer: inTurn() };
    last = own;
    try {
      return (await whilePending(own.answer)).clone();
    } finally {
      if (last === own) last = null;
    }
  };
}

const textOf = async (request: Request) =>
  [request.method, request.url, request.headers.get("Authorization")].join() +
  (await request.clone().text());

async function untilAnswered(
  request: Request,
  firstTimeout: number | null,
  began = performance.now(),
): Promise<Response> {
  request.headers.set("Idempotency-Key", randomId());
  const isOutOfPatience = () => performance.now() - began > PATIENCE_MS;
  for (let timeout = firstTimeout, pause = FIRST_RETRY_MS; ; pause = RETRY_MS) {
    const sending = new AbortController();
    const timer = timeout === null ? undefined : setTimeout(() => sending.abort(), timeout);
    try {
      const response = await host.send(new Request(request.clone(), { signal: sending.signal }));
      clearTimeout(timer);
      // The body is read here, so that an answer that is cut short counts as lost.
      if (!TRY_AGAIN.includes(response.status) || isOutOfPatience())
        return new Response(await response.blob(), response);
    } catch (error) {
      clearTimeout(timer);
      if (isOutOfPatience()) throw error;
      if (timeout && sending.signal.aborted) timeout *= 2; // The network may only be slow.
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}
