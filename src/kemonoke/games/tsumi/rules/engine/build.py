"""Whether the engine was compiled."""

import sys
from importlib import import_module
from importlib.util import find_spec

EXTENSION = "kemonoke.games.tsumi._compiled"
COMPILED = find_spec(EXTENSION) is not None


def use_compiled_modules() -> None:
    """Makes each compiled module's name import the one extension that holds them all."""
    if COMPILED:
        extension = import_module(EXTENSION)
        sys.modules.update(dict.fromkeys(extension.MODULES, extension))


def plain_array(size: int) -> list[int]:
    """The uncompiled stand-in for a C array that the `.pxd` declares as a field."""
    return [0] * size
