// The Web Worker in which our Python hosts this tab's rooms.
import { database } from "./database";
import type { Call, Failure } from "./messages";
import { startPython } from "./python";

// This script is in assets/.
const python = startPython(new URL("../python/", location.href).href);
const hosting = python.then(({ pyimport }) =>
  pyimport("kemonoke.device.browser").BrowserHost(database),
);
// For the browser's console, and the tests that compare this Python with a server's.
Object.assign(self, { python });

function failureOf(error: unknown): Failure {
  console.error(error);
  // The service worker has checked the files, so code that does not compile is too new.
  const isTooNew = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  return isTooNew ? "old-browser" : "broken-download";
}

async function answer(call: Call, port: MessagePort): Promise<void> {
  if (call.type === "start") return port.postMessage(await hosting.then(() => null, failureOf));
  const host = await hosting;
  if (call.type === "socket") return host.open_socket(call.target, port);
  port.postMessage(await host.request(call.method, call.target, call.headers, call.body));
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Call>) => port && answer(data, port);
