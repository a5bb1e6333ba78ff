import { Refused } from "./Refused";
import { sendRequest, serverUrl } from "./transport";
import type { Refusal } from "./types";

export const apiUrl = (path: string) => new URL(serverUrl(`/api${path}`));

export async function call<T>(method: string, path: string, body?: unknown, token?: string) {
  let response: Response;
  let answer: unknown;
  try {
    response = await sendRequest(
      new Request(apiUrl(path), {
        method,
        headers: {
          "Content-Type": "application/json",
          ...(token ? { Authorization: `Bearer ${token}` } : {}),
        },
        body: body instanceof Blob ? body : body === undefined ? null : JSON.stringify(body),
      }),
    );
    answer = await response.json();
  } catch {
    throw new Refused("offline");
  }
  if (response.ok) return answer as T;
  const { code, error, problems } = answer as Refusal;
  throw new Refused(code, error, problems);
}

/** For requests that do no harm when they arrive twice. */
export async function withRetries<T>(request: () => Promise<T>, tries = 4): Promise<T> {
  try {
    return await request();
  } catch (error) {
    if (tries <= 1 || !(error instanceof Refused) || error.code !== "offline") throw error;
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return withRetries(request, tries - 1);
  }
}
