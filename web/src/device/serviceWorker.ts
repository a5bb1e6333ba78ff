// Keeps every file of one version, and answers from them alone. It may import only types.
import type { Download, Failure } from "./messages";

interface ListedFile {
  path: string;
  type: string;
  bytes: number;
  sha256: string;
}

type Count = (bytes: number) => void;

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
async function keep(cache: Cache, file: ListedFile, count: Count): Promise<void> {
  const url = scope + file.path;
  const earlier = await caches.match(url, { ignoreVary: true });
  if (earlier && (await isIntact(await earlier.clone().arrayBuffer(), file))) {
    count(file.bytes);
    return cache.put(url, earlier);
  }
  const download = /javascript|wasm/.test(file.type) ? downloadCode : downloadData;
  return cache.put(url, await download(url, file, count));
}

/**
 * A browser keeps compiled code only for the host's own answer. Reading a copy of that, to show
 * progress, would leave tens of megabytes of garbage, so the browser checks it for us.
 */
async function downloadCode(url: string, file: ListedFile, count: Count): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache", integrity: `sha256-${file.sha256}` });
  count(file.bytes);
  const isTyped = response.headers.get("Content-Type")?.startsWith(file.type);
  return isTyped ? response : answerWith(response.body, file);
}

async function downloadData(url: string, file: ListedFile, count: Count): Promise<Response> {
  const reader = (await fetch(url, { cache: "no-cache" })).body?.getReader();
  const body = new Uint8Array(file.bytes);
  let length = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    body.set(read.value, length); // It throws if the file is too long.
    length += read.value.length;
    count(read.value.length);
  }
  if (!(await isIntact(body, file))) throw new Error(`${file.path} is not whole`);
  return answerWith(body, file);
}

/** With the type that we listed, since some hosts mistake it. */
const answerWith = (body: BodyInit | null, { type }: ListedFile) =>
  new Response(body, { headers: { "Content-Type": type } });

async function isIntact(body: BufferSource, file: ListedFile): Promise<boolean> {
  const digest = await crypto.subtle.digest("SHA-256", body);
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
