"""What to say when the `research` extra is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from kemonoke.core.errors import KemonokeError


class MissingExtra(KemonokeError, ImportError):
    code = "missing-extra"


@contextmanager
def research_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'{error.name} is not installed; in a clone of kemonoke, run: pip install ".[research]"'
        ) from None
