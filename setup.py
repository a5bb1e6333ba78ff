"""The two steps that pyproject.toml cannot declare: building the client, compiling the engine."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError, ExecError, PlatformError

WEB = Path("web")
ENGINE = Path("src/kemonoke/games/tsumi/engine")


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


class CompileEngine(build_ext):
    """All of the extensions or none, and never in place, where they would shadow edited sources."""

    def run(self) -> None:
        if self.inplace or self.editable_mode:
            self.extensions = []
            return
        self.parallel = os.cpu_count()
        directives = {"language_level": 3, "annotation_typing": False, "infer_types": True}
        translated = cythonize(  # type: ignore[no-untyped-call]
            [Extension(each.name, each.sources) for each in self.extensions],
            build_dir=self.build_temp,
            include_path=["src", str(ENGINE)],
            compiler_directives=directives,
            quiet=True,
        )
        for extension, done in zip(self.extensions, translated, strict=True):
            extension.sources = done.sources
            extension.extra_compile_args = [] if os.name == "nt" else ["-O2", "-g0"]
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            print(f"kemonoke: the engine will run uncompiled ({error})", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


setup(
    cmdclass={"build_py": BuildPackage, "sdist": BuildSources, "build_ext": CompileEngine},
    ext_modules=[
        Extension(f"kemonoke.games.tsumi.engine.{pxd.stem}", [pxd.with_suffix(".py").as_posix()])
        for pxd in sorted(ENGINE.glob("*.pxd"))
    ],
)
