"""Compiles Tsumi's engine for Pyodide: `python -m tools.site.engine OUTPUT`.

It keeps to Python's limited API, so any Python's headers serve, and Emscripten is not needed.
"""

import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

ZIG = [sys.executable, "-m", "ziglang"]
# All that the limited API's headers need to know of the platform.
WASM32 = {
    **dict.fromkeys(["SIZEOF_INT", "SIZEOF_LONG", "SIZEOF_SIZE_T", "SIZEOF_VOID_P"], 4),
    "SIZEOF_WCHAR_T": 4,
    "SIZEOF_LONG_LONG": 8,
    "ALIGNOF_LONG": 4,
    "ALIGNOF_SIZE_T": 4,
    **dict.fromkeys(["HAVE_SSIZE_T", "HAVE_SYS_TYPES_H", "HAVE_UNISTD_H", "HAVE_PTHREAD_H"], 1),
}
# WASI gives only the C library's headers. Its functions come from Pyodide when the module loads.
COMPILE = ["cc", "-c", "-target", "wasm32-wasi", "-mcpu=generic", "-fPIC", "-fvisibility=default"]
COMPILE += ["-O2", "-g0", "-DNDEBUG", "-ffp-contract=off", "-DPy_LIMITED_API=0x030B0000"]
LINK = ["wasm-ld", "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "-s"]


def compile_engine(output: Path) -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        source = runpy.run_path("setup.py")["translate_engine"](folder)
        headers = shutil.copytree(sysconfig.get_path("include"), folder / "include")
        defines = (f"#define {macro} {value}\n" for macro, value in WASM32.items())
        (headers / "pyconfig.h").write_text("".join(defines))
        compiled = folder / "engine.o"
        subprocess.run([*ZIG, *COMPILE, "-I", headers, source, "-o", compiled], check=True)
        output.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(
            [*ZIG, *LINK, "--export=PyInit__compiled", compiled, "-o", output], check=True
        )


if __name__ == "__main__":
    compile_engine(Path(sys.argv[1]))
