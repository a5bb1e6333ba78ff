"""Whether the engine was compiled. A build has all of its extensions or none."""

from importlib.util import find_spec

_spec = find_spec("kemonoke.games.tsumi.engine.play")
COMPILED = _spec is not None and not str(_spec.origin).endswith(".py")


def plain_array(size: int) -> list[int]:
    """What stands in, uncompiled, for a C array that is part of its object."""
    return [0] * size
