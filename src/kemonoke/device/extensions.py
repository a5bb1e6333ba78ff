"""Finds compiled modules beside the zip that holds their packages. None can load from inside it."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType


class _Finder:
    def __init__(self, folder: Path) -> None:
        self._files = {file.stem: file for file in folder.glob("*.so")}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return spec_from_file_location(name, self._files[name]) if name in self._files else None


def find_extensions_in(folder: str) -> None:
    """Each file there has its module's full name."""
    sys.meta_path.insert(0, _Finder(Path(folder)))
