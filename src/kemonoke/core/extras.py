"""A clear error for a feature whose optional dependencies are not installed."""

from importlib.util import find_spec

from kemonoke.core.errors import KemonokeError


def require(module: str, extra: str, purpose: str) -> None:
    if find_spec(module) is None:
        raise KemonokeError(
            f'{purpose} needs the {extra} extra; in a clone, run: pip install ".[{extra}]"',
            code="missing-extra",
        )
