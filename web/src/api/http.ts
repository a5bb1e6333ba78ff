import createClient from "openapi-fetch";
import { serverUrl } from "./host";
import { Refused } from "./Refused";
import { send } from "./requests";
import type { paths } from "./schema";
import type { Refusal } from "./types";

// openapi-fetch is held at 0.16, because 0.17 drops tuples and always-null fields from its types.
/** The server's routes, typed by its OpenAPI schema. Pass each call to `answerOf`. */
export const http = createClient<paths>({
  baseUrl: serverUrl("/"),
  fetch: send,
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
