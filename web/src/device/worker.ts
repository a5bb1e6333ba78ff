// A Web Worker that runs our Python. A tab has one that hosts its rooms, and another for analyses.
import { database } from "./database";
import { ask, type Call, type Failure, type JobRequest } from "./messages";
import { AFTER_LOADING, startPython } from "./python";

// This script is in assets/.
const python = startPython(new URL("../python/", location.href).href);
let hosting: ReturnType<typeof startHost> | undefined;

async function startHost() {
  const { pyimport, runPython } = await python;
  const runJob = (pickled: Uint8Array, seconds: number) =>
    ask(self as unknown as Worker, { pickled, seconds } satisfies JobRequest);
  const host = pyimport("kemonoke.device.browser").BrowserHost(database, runJob);
  runPython(AFTER_LOADING);
  return host;
}

async function runJob(pickled: Uint8Array): Promise<Uint8Array> {
  const { pyimport, runPython } = await python;
  const jobs = pyimport("kemonoke.device.jobs");
  runPython(AFTER_LOADING);
  const answer = jobs.run_pickled(pickled);
  const bytes = answer.toJs();
  answer.destroy();
  return bytes;
}

function failureOf(error: unknown): Failure {
  console.error(error);
  // The service worker has checked the files, so code that does not compile is too new.
  const isTooNew = error instanceof WebAssembly.CompileError || error instanceof SyntaxError;
  return isTooNew ? "old-browser" : "broken-download";
}

async function answer(call: Call, port: MessagePort): Promise<void> {
  if (call.type === "job") return port.postMessage(await runJob(call.pickled).catch(() => null));
  hosting ??= startHost();
  if (call.type === "start") return port.postMessage(await hosting.then(() => null, failureOf));
  const host = await hosting;
  if (call.type === "socket") return host.open_socket(call.target, port);
  port.postMessage(await host.request(call.method, call.target, call.headers, call.body));
}

self.onmessage = ({ data, ports: [port] }: MessageEvent<Call>) => port && answer(data, port);
