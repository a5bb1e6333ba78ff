import type { loadPyodide, PyodideAPI } from "pyodide";

// Collecting garbage while the modules load would take a fifth of the time, and find none.
// `BrowserHost` turns it on again.
const PREPARE = `
import gc, sys
gc.disable()
sys.path.insert(0, "/app.zip")
from kemonoke.device.extensions import find_extensions_in
find_extensions_in("/extensions")
import kemonoke.device.browser
`;

// Otherwise the file system would copy them.
const KEEP_THE_BYTES = { canOwn: true };

/** Starts Pyodide from the files that `make site` has put in `folder`. */
export async function startPython(folder: string): Promise<PyodideAPI> {
  async function fetched(name: string) {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(`${name} is missing`);
    return response;
  }
  const bytesOf = async (name: string) => new Uint8Array(await (await fetched(name)).arrayBuffer());
  /** Compiled modules, which cannot be imported from a zip. */
  async function fetchExtensions() {
    const names: string[] = await (await fetched("extensions.json")).json();
    return Promise.all(names.map(async (name) => ({ name, bytes: await bytesOf(name) })));
  }
  async function start() {
    const runtime: { loadPyodide: typeof loadPyodide } = await import(
      /* @vite-ignore */ `${folder}pyodide.mjs`
    );
    return runtime.loadPyodide({ indexURL: folder });
  }
  const [python, app, extensions] = await Promise.all([
    start(),
    bytesOf("app.zip"),
    fetchExtensions(),
  ]);
  python.FS.writeFile("/app.zip", app, KEEP_THE_BYTES);
  python.FS.mkdir("/extensions");
  for (const { name, bytes } of extensions)
    python.FS.writeFile(`/extensions/${name}`, bytes, KEEP_THE_BYTES);
  python.runPython(PREPARE);
  // They are loaded by now, so their files are only a waste of memory.
  for (const { name } of extensions) python.FS.unlink(`/extensions/${name}`);
  return python;
}
