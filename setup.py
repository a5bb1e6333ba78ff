"""The two steps that pyproject.toml cannot declare: building the client, compiling the engine."""

import ast
import os
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError, ExecError, PlatformError

WEB = Path("web")
TSUMI = Path("src/kemonoke/games/tsumi")
ENGINE = "kemonoke.games.tsumi._compiled"
# Cython's error handling makes a one-line rule look too long to inline.
C_FLAGS = ["-O3", "-g0", "--param=max-inline-insns-auto=100", "--param=inline-unit-growth=200"]
C_FLAGS += ["--param=max-inline-insns-single=400"]
C_FLAGS += ["-ffp-contract=off"]  # Fused arithmetic would round differently from Python.
DIRECTIVES = {"language_level": 3, "annotation_typing": False, "infer_types": True}
LOWEST_BIT = '''
cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static int lowest_bit(int mask) { unsigned long n; _BitScanForward(&n, mask); return n; }
    #else
    #define lowest_bit __builtin_ctz
    #endif
    """
    int lowest_bit(int mask) noexcept
'''


def build_client() -> None:
    """An sdist has no `web`, and carries the client built."""
    if not (WEB / "package.json").is_file():
        return
    npm = shutil.which("npm")
    if npm is None:
        print("kemonoke: Node is missing, so the client is not built", file=sys.stderr)
        return
    wanted, installed = WEB / "package-lock.json", WEB / "node_modules" / ".package-lock.json"
    if not installed.is_file() or installed.stat().st_mtime < wanted.stat().st_mtime:
        subprocess.run([npm, "ci", "--omit=dev"], cwd=WEB, check=True)
    subprocess.run([npm, "run", "build"], cwd=WEB, check=True)


class BuildPackage(build_py):
    def run(self) -> None:
        build_client()
        # Old bundles have other names, and would otherwise stay in the wheel.
        shutil.rmtree(Path(self.build_lib, "kemonoke/server/static"), ignore_errors=True)
        super().run()


class BuildSources(sdist):
    def run(self) -> None:
        build_client()
        super().run()


class BitLoops(ast.NodeTransformer):
    """Turns each `for square in squares_in(mask)` into a loop over the mask's bits.

    The rules are full of these, and looking each mask up in a table is slow beside them.
    """

    def visit_For(self, loop: ast.For) -> ast.AST | list[ast.stmt]:
        self.generic_visit(loop)
        match loop:
            case ast.For(ast.Name(square), ast.Call(ast.Name("squares_in"), [mask]), body, []):
                left = f"_bits_{loop.lineno}"
                start, bit_loop = ast.parse(
                    f"{left} = cython.cast(cython.int, {ast.unparse(mask)})\n"
                    f"while {left}: {square} = lowest_bit({left}); {left} &= {left} - 1"
                ).body
                assert isinstance(bit_loop, ast.While)
                bit_loop.body += body
                return [start, bit_loop]
        return loop


def join_engine(joined: Path) -> None:
    """Write every module that has a `.pxd` as one, and their declarations beside it.

    The C compiler can then inline one rule into another, and fold the constants.
    """
    sources = {
        ".".join(pxd.with_suffix("").parts[1:]): pxd.with_suffix(".py")
        for pxd in sorted(TSUMI.rglob("*.pxd"))
    }
    bodies = {name: ast.parse(path.read_text("utf-8")).body for name, path in sources.items()}
    order = TopologicalSorter(
        {name: sorted(filter(None, map(_import_of, body))) for name, body in bodies.items()}
    )
    constants = _engine_constants() | {"COMPILED": 1}
    code, declarations = ["import cython", f"MODULES = {list(sources)}"], []
    for name in filter(sources.__contains__, order.static_order()):
        declarations.append(sources[name].with_suffix(".pxd").read_text("utf-8"))
        for statement in bodies[name]:
            match statement:
                case ast.Assign([ast.Name(constant)], ast.Constant(int(value))) if value < 2**31:
                    constants[constant] = value
                case ast.ImportFrom(module, names) if _import_of(statement):
                    if module not in sources and (left := {n.name for n in names} - {*constants}):
                        code.append(f"from {module} import {', '.join(sorted(left))}")
                case _:
                    code.append(ast.unparse(BitLoops().visit(statement)))
    enum = "".join(f"\n    {name} = {value}" for name, value in constants.items())
    joined.parent.mkdir(parents=True, exist_ok=True)
    joined.write_text("\n".join(code), "utf-8")
    heading = f"cimport cython\n{LOWEST_BIT}\ncpdef enum:{enum}"
    joined.with_suffix(".pxd").write_text("\n".join([heading, *declarations]), "utf-8")


def translate_engine(folder: Path) -> Path:
    """Writes the engine as one C file in the folder. `make site` compiles it too."""
    joined = folder.joinpath(*ENGINE.split(".")).with_suffix(".py")
    join_engine(joined)
    cythonize(  # type: ignore[no-untyped-call]
        Extension(ENGINE, [str(joined)]),
        include_path=[str(folder)],
        compiler_directives=DIRECTIVES,
        quiet=True,
    )
    return joined.with_suffix(".c")


def _engine_constants() -> dict[str, int]:
    """Imports the engine's codes from the sources, which needs only the standard library."""
    sys.path.insert(0, str(Path("src").resolve()))
    codes = import_module("kemonoke.games.tsumi.rules.engine.codes")
    return {name: value for name, value in vars(codes).items() if name.isupper()}


def _import_of(statement: ast.stmt) -> str | None:
    module = statement.module if isinstance(statement, ast.ImportFrom) else None
    return module if module and module.startswith("kemonoke.") else None


class CompileEngine(build_ext):
    """Never in place, where the extension would shadow edited sources."""

    def run(self) -> None:
        [extension], self.extensions = self.extensions, []
        if self.inplace or self.editable_mode:
            return
        extension.sources = [str(translate_engine(Path(self.build_temp)))]
        extension.extra_compile_args = [] if os.name == "nt" else C_FLAGS
        self.extensions = [extension]
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            print(f"kemonoke: the engine will run uncompiled ({error})", file=sys.stderr)
            self.extensions = []


if __name__ == "__main__":
    setup(
        cmdclass={"build_py": BuildPackage, "sdist": BuildSources, "build_ext": CompileEngine},
        ext_modules=[Extension(ENGINE, [])],
    )
