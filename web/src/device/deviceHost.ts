// The host of `make site`: the server's own Python, in a worker of this tab.
import { type Host, serverUrl } from "../api/host";
import { addRefusals, refusalText } from "../i18n/refusals";
import { useOptionalLoad } from "../ui/loading";
import { attempt } from "../ui/Notices";
import { download } from "../ui/share";
import { hasUpgrade, prepareReload } from "./installation";
import { type Answer, ask, type Call, type Failure } from "./messages";
import { FAILURES, StartupStatus } from "./StartupStatus";
import { startHost } from "./startup";

/** In place of 503, which the page would go on trying again before it told anyone. */
const CANNOT_STORE = 507;

let started: Promise<Worker | Failure>;
const images = new Map<string, Promise<string>>();

/** It ignores the request's signal: an answer here may be slow, but is never lost. */
async function send(request: Request): Promise<Response> {
  const [worker, body] = await Promise.all([started, request.arrayBuffer()]);
  if (!(worker instanceof Worker))
    return new Response(JSON.stringify({ code: worker, error: "" }), { status: CANNOT_STORE });
  const { method, url } = request;
  if (method === "POST" && url === serverUrl("/api/rooms")) askToKeepStorage();
  const target = url.slice(serverUrl("/").length - 1);
  const call: Call = { type: "request", method, target, headers: [...request.headers], body };
  const [status, headers, answer] = await ask<Answer>(worker, call);
  return new Response(answer, { status: status === 503 ? CANNOT_STORE : status, headers });
}

/** Otherwise a browser that is short of space may delete the games. */
const askToKeepStorage = () => navigator.storage?.persist?.().catch(() => {});

async function fileAt(url: string): Promise<File> {
  const response = await send(new Request(url));
  if (!response.ok) throw new Error(refusalText((await response.json()).code));
  const name = response.headers.get("Content-Disposition")?.split("''")[1] ?? "";
  return new File([await response.blob()], decodeURIComponent(name));
}

async function imageAt(url: string): Promise<string> {
  const image = images.get(url) ?? fileAt(url).then(URL.createObjectURL);
  images.set(url, image);
  return image;
}

export const host: Host = {
  isThisDevice: true,
  start() {
    addRefusals(FAILURES);
    started = startHost();
  },
  send,
  openSocket(target, handlers) {
    const { port1: port, port2 } = new MessageChannel();
    let state: "opening" | "open" | "closed" = "opening";
    port.onmessage = ({ data }) =>
      data ? handlers.onMessage(JSON.parse(data)) : handlers.onClose();
    started.then((worker) => {
      if (state === "closed" || !(worker instanceof Worker)) return;
      worker.postMessage({ type: "socket", target } satisfies Call, [port2]);
      state = "open";
      handlers.onOpen();
    });
    return {
      send(message) {
        if (state === "open") port.postMessage(JSON.stringify(message));
        return state === "open";
      },
      close() {
        state = "closed";
        port.onmessage = null;
        port.postMessage(undefined);
      },
    };
  },
  useImageUrl: (url) => useOptionalLoad(async () => url && imageAt(url), url),
  onDownload(click) {
    click.preventDefault();
    attempt(fileAt(click.currentTarget.href).then((file) => download(file, file.name)));
  },
  hasUpgrade,
  prepareReload,
  Status: StartupStatus,
};
