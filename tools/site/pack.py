"""Zips the site's Python. `web/pack-python.js` runs this in Pyodide, for its bytecode.

Modules that the app loads go in as bytecode, which starts several times sooner. The rest stay as
source, which is smaller.
"""

import py_compile
import shutil
import sys
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib import import_module
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

BUILD, SOURCE = Path("/project/build/site"), Path("/project/src")
PACKAGES, OUTPUT = BUILD / "packages", BUILD / "python"
LOADED = ["kemonoke.device.browser", "encodings.cp437", "encodings.idna"]
UNUSED = ["*/__pycache__/*", "*.so", "*.pyi", "*.pxd", "*/RECORD", "bin/*", "share/*", "*.md"]
UNUSED += [f"kemonoke/{part}/*" for part in ("cli", "server/static", "store/postgres")]
UNUSED += ["pydantic/v1/*", "*/.agents/*", "*.egg-info/*", "*/sboms/*", "*/direct_url.json"]
UNUSED += [f"{part}/*" for part in ("_pyrepl", "pydoc_data", "unittest", "xmlrpc")]
UNUSED += ["doctest.py", "pdb.py", "pydoc.py"]
# It finds its lazy imports in its own source. Without that it loads all, and one of them cannot.
READS_ITSELF = ["anyio/__init__.py"]


def load_the_app() -> set[str]:
    """Returns the files of every module that is then loaded."""
    sys.path[:0] = [str(SOURCE), str(PACKAGES)]
    for name in LOADED:
        import_module(name)
    import_module("kemonoke.server.http.routers").routers()
    for game in import_module("kemonoke.catalog").GAMES.values():
        game.open(game.setup({}))
        game.lesson.load()
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}


def files_in(folder: Path) -> Iterator[tuple[str, str, bytes]]:
    """Each one's path, its name in a zip, and its content."""
    for path in sorted(folder.rglob("*")):
        if is_used(name := path.relative_to(folder).as_posix()) and path.is_file():
            yield str(path), name, path.read_bytes()


def files_of_the_standard_library() -> Iterator[tuple[str, str, bytes]]:
    [path] = (each for each in sys.path if each.endswith(".zip"))
    with ZipFile(path) as library:
        for name in filter(is_used, library.namelist()):
            yield f"{path}/{name}", name, library.read(name)


def is_used(name: str) -> bool:
    return not any(fnmatch(name, pattern) for pattern in UNUSED)


def write_zip(target: Path, files: Iterable[tuple[str, str, bytes]], loaded: set[str]) -> None:
    with ZipFile(target, "w") as archive:
        for path, name, content in files:
            is_compiled = path in loaded and name not in READS_ITSELF
            stored = (f"{name}c", bytecode(name, content)) if is_compiled else (name, content)
            # With no dates, a file that has not changed is not downloaded again.
            archive.writestr(ZipInfo(stored[0]), stored[1], ZIP_DEFLATED, 9)


def bytecode(name: str, source: bytes) -> bytes:
    plain, compiled = Path("/tmp/module.py"), Path("/tmp/module.pyc")
    plain.write_bytes(source)
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(
        str(plain), str(compiled), name, doraise=True, optimize=2, invalidation_mode=unchecked
    )
    return compiled.read_bytes()


def main() -> None:
    loaded = load_the_app()
    write_zip(OUTPUT / "python_stdlib.zip", files_of_the_standard_library(), loaded)
    write_zip(OUTPUT / "app.zip", [*files_in(PACKAGES), *files_in(SOURCE)], loaded)
    [validator] = PACKAGES.glob("pydantic_core/*.so")
    shutil.copyfile(validator, OUTPUT / "pydantic_core._pydantic_core.so")


if __name__ == "__main__":
    main()
