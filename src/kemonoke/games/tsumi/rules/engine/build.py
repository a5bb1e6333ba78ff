"""Whether the engine was compiled."""

import sys
from importlib import import_module
from importlib.util import find_spec

EXTENSION = "kemonoke.games.tsumi._compiled"
COMPILED = find_spec(EXTENSION) is not None


def use_compiled_modules() -> None:
    """The one extension answers to the name of each module that went into it."""
    if COMPILED:
        extension = import_module(EXTENSION)
        sys.modules.update(dict.fromkeys(extension.MODULES, extension))


def plain_array(size: int) -> list[int]:
    """What stands in, uncompiled, for a C array that is part of its object."""
    return [0] * size
