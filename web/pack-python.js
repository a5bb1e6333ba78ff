// Runs tools/site/pack.py in Pyodide, with the project's folder at /project.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const project = fileURLToPath(new URL("..", import.meta.url));
const python = await loadPyodide();
python.mountNodeFS("/project", project);
try {
  python.runPython(readFileSync(`${project}tools/site/pack.py`, "utf-8"));
} catch (error) {
  // Node would also print the line that threw, which is the whole of Pyodide.
  console.error(error.message);
  process.exitCode = 1;
}
