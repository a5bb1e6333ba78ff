"""Puts Python into the built client, and lists every file for its service worker."""

import json
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

PYODIDE = Path("web/node_modules/pyodide")
RUNTIME = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"]
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
HEADING = "const SITE = "


def add_python(site: Path) -> None:
    folder = shutil.copytree("build/site/python", site / "python")
    for name in RUNTIME:
        shutil.copyfile(PYODIDE / name, folder / name)
    extensions = sorted(path.name for path in folder.glob("*.so"))
    (folder / "extensions.json").write_text(json.dumps(extensions), "utf-8")
    # Pyodide must have its list of packages. An empty one leaves it nothing to fetch.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8")) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), "utf-8")


def list_files(site: Path) -> None:
    """It may be run again, after a file has changed."""
    page, worker = site / "index.html", site / "service-worker.js"
    files = [
        {
            "path": path.relative_to(site).as_posix(),
            "type": TYPES.get(path.suffix, "application/octet-stream"),
            "bytes": path.stat().st_size,
            "sha256": b64encode(sha256(path.read_bytes()).digest()).decode(),
        }
        for path in sorted(site.rglob("*"))
        if path.is_file() and path not in (page, worker)
    ]
    listing = {"page": page.read_text("utf-8"), "files": files}
    version = sha256(json.dumps(listing).encode()).hexdigest()[:16]
    lines = worker.read_text("utf-8").splitlines(keepends=True)
    script = "".join(line for line in lines if not line.startswith(HEADING))
    worker.write_text(f"{HEADING}{json.dumps(listing | {'version': version})};\n{script}", "utf-8")


if __name__ == "__main__":
    add_python(Path("site"))
    list_files(Path("site"))
