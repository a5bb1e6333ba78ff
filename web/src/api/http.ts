import createClient from "openapi-fetch";
import { Refused } from "./Refused";
import type { paths } from "./schema";
import { sendRequest, serverUrl } from "./transport";
import type { Refusal } from "./types";

const TRIES = 4;
const RETRY_MS = 1000;

// openapi-fetch is held at 0.16, because 0.17 drops tuples and always-null fields from its types.
/** The server's routes, typed by its OpenAPI schema. Pass each call to `answerOf`. */
export const http = createClient<paths>({
  baseUrl: serverUrl("/"),
  fetch: sendRequest,
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

export const authorization = (token?: string) =>
  token ? { Authorization: `Bearer ${token}` } : {};

/** The body of a call's answer. Throws `Refused` if the call was refused or got no answer. */
export async function answerOf<T>(call: Promise<{ data?: T; error?: unknown }>): Promise<T> {
  const { data, error } = await call.catch(() => ({ data: undefined, error: undefined }));
  if (data !== undefined) return data;
  // Any other error page is from a proxy that could not reach the server.
  throw isRefusal(error)
    ? new Refused(error.code, error.error, error.problems)
    : new Refused("offline");
}

const isRefusal = (body: unknown): body is Refusal => body instanceof Object && "code" in body;

/** Tries again while the server is out of reach. Only for requests that are safe to repeat. */
export async function withRetries<T>(request: () => Promise<T>, tries = TRIES): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (tries <= 1 || !(error instanceof Refused) || error.code !== "offline") throw error;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return withRetries(request, tries - 1);
  }
}
