import type { loadPyodide, PyodideAPI } from "pyodide";

/** Compiled modules, which cannot be imported from a zip. */
const EXTENSIONS = ["pydantic_core._pydantic_core", "kemonoke.games.tsumi._compiled"];

// Collecting garbage while the modules load would take a fifth of the time, and find none.
const PREPARE = `
import gc, sys
gc.disable()
sys.path.insert(0, "/app.zip")
from kemonoke.device.extensions import find_extensions_in
find_extensions_in("/extensions")
`;
export const AFTER_LOADING = "gc.freeze(); gc.enable()";

/** Starts Pyodide from the files that `make site` has put in `folder`. */
export async function startPython(folder: string): Promise<PyodideAPI> {
  async function bytesOf(name: string) {
    const response = await fetch(folder + name);
    if (!response.ok) throw new Error(`${name} is missing`);
    return new Uint8Array(await response.arrayBuffer());
  }
  async function start() {
    const runtime: { loadPyodide: typeof loadPyodide } = await import(
      /* @vite-ignore */ `${folder}pyodide.mjs`
    );
    return runtime.loadPyodide({ indexURL: folder });
  }
  const [python, app, ...extensions] = await Promise.all([
    start(),
    bytesOf("app.zip"),
    ...EXTENSIONS.map((name) => bytesOf(`${name}.so`)),
  ]);
  python.FS.writeFile("/app.zip", app);
  python.FS.mkdir("/extensions");
  for (const [at, file] of extensions.entries())
    python.FS.writeFile(`/extensions/${EXTENSIONS[at]}.so`, file);
  python.runPython(PREPARE);
  return python;
}
