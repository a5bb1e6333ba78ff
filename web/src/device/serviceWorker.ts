// Keeps every file of one version, and answers from them alone. It may import only types.
import type { Download, Failure } from "./messages";

interface ListedFile {
  path: string;
  type: string;
  bytes: number;
  sha256: string;
}

/** `tools/site/assemble.py` writes this at the top of the built script. */
declare const SITE: { version: string; page: string; files: ListedFile[] };

// TypeScript cannot have a page's types and a service worker's in one project.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response> | Response): void;
  request: Request;
  ports: MessagePort[];
}
interface Client {
  url: string;
  postMessage(message: Download): void;
}
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<Client[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Extendable) => void): void;
};

const { scope } = self.registration;
const PREFIX = `kemonoke ${scope} `;
const CACHE = PREFIX + SITE.version;
const REPORT_MS = 200;

const tabs = async () =>
  (await self.clients.matchAll({ type: "window", includeUncontrolled: true })).filter(({ url }) =>
    isThePage(new URL(url)),
  );

const isThePage = ({ origin, pathname }: URL) =>
  [scope, `${scope}index.html`].includes(origin + pathname);

async function tell(news: Download): Promise<void> {
  for (const tab of await tabs()) tab.postMessage(news);
}

async function fetchVersion(): Promise<void> {
  const total = SITE.files.reduce((sum, file) => sum + file.bytes, 0);
  let fetched = 0;
  const reporting = setInterval(() => tell({ fraction: fetched / total }), REPORT_MS);
  try {
    const cache = await caches.open(CACHE);
    const count = (bytes: number) => (fetched += bytes);
    await Promise.all(SITE.files.map((file) => keep(cache, file, count)));
  } catch (error) {
    await tell({ failure: failureOf(error) });
    throw error;
  } finally {
    clearInterval(reporting);
  }
}

function failureOf(error: unknown): Failure {
  if (!(error instanceof DOMException)) return "broken-download";
  return error.name === "QuotaExceededError" ? "storage-full" : "not-installed";
}

/** A file that an older version or a broken download left is not fetched again. */
async function keep(cache: Cache, file: ListedFile, count: (bytes: number) => void) {
  const url = scope + file.path;
  let response = await caches.match(url, { ignoreVary: true });
  if (response && (await isIntact(response, file, () => {}))) {
    count(file.bytes);
  } else {
    response = await fetch(url, { cache: "no-cache" });
    if (!(await isIntact(response, file, count))) throw new Error(`${file.path} is not whole`);
  }
  // A browser keeps compiled code only for the host's own answer, but some hosts mistake its type.
  const isTyped = response.headers.get("Content-Type")?.startsWith(file.type);
  const headers = { "Content-Type": file.type };
  await cache.put(url, isTyped ? response : new Response(response.body, { headers }));
}

async function isIntact(response: Response, file: ListedFile, count: (bytes: number) => void) {
  const [reader, body] = [response.clone().body?.getReader(), new Uint8Array(file.bytes)];
  let length = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    if (length + read.value.length > file.bytes) return false;
    body.set(read.value, length);
    length += read.value.length;
    count(read.value.length);
  }
  const digest = await crypto.subtle.digest("SHA-256", body.subarray(0, length));
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === file.sha256;
}

async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** Another tab may be in a game, and would lose the files of its version. */
async function takeOverIfAlone(port?: MessagePort): Promise<void> {
  const isAlone = (await tabs()).length <= 1;
  if (isAlone) await self.skipWaiting();
  port?.postMessage(isAlone);
}

self.addEventListener("install", (event) => event.waitUntil(fetchVersion()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  // The page is part of this script, since some hosts add to the HTML that they serve.
  if (isThePage(new URL(request.url)))
    event.respondWith(new Response(SITE.page, { headers: { "Content-Type": "text/html" } }));
  else
    event.respondWith(
      caches
        .match(request, { cacheName: CACHE, ignoreVary: true })
        .then((kept) => kept ?? fetch(request)),
    );
});
