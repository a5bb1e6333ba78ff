import type { Refusal, Words } from "../wire";
import { read } from "./language";
import { reason } from "./refusals";

export class Refused extends Error {
  constructor(
    readonly code: string,
    readonly explanation = "",
    readonly problems: Words[] = [],
  ) {
    super(problems.map(read).join("\n") || reason(code, explanation));
  }
}

/** Relative to the page, so that the app also works under a proxy's path. */
export const apiUrl = (path: string) => new URL(`api${path}`, document.baseURI);

export const roomPath = (code: string) => `/rooms/${encodeURIComponent(code)}`;

export async function call<T>(method: string, path: string, body?: unknown, token?: string) {
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(apiUrl(path), {
      method,
      headers: {
        "Content-Type": "application/json",
        ...(token ? { Authorization: `Bearer ${token}` } : {}),
      },
      body: body instanceof Blob ? body : body === undefined ? null : JSON.stringify(body),
    });
    answer = await response.json();
  } catch {
    throw new Refused("offline");
  }
  if (response.ok) return answer as T;
  const { code, error, problems } = answer as Refusal;
  throw new Refused(code, error, problems);
}

/** For requests that do no harm when they arrive twice. */
export async function persist<T>(request: () => Promise<T>, tries = 4): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (tries <= 1 || !(error instanceof Refused) || error.code !== "offline") throw error;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return persist(request, tries - 1);
  }
}

/** `crypto.randomUUID` is missing on plain http. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
