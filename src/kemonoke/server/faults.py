"""Faults of ours: logged so that they can be found, and without anything that was in play."""

import logging
import traceback

from kemonoke.core.errors import KemonokeError

log = logging.getLogger("kemonoke")


class Fault(KemonokeError):
    code = "fault"

    def __init__(self) -> None:
        super().__init__("something went wrong in the server; its log says where")


class Elsewhere(Exception):
    """A fault in another process, with as much of it as may be logged."""

    @classmethod
    def of(cls, error: BaseException) -> "Elsewhere":
        return cls(_trace(error))


def log_fault(where: str, error: BaseException) -> None:
    log.error("%s: %s", where, error if isinstance(error, Elsewhere) else _trace(error))


def _trace(error: BaseException) -> str:
    """An error's own words could name a hidden card or a token, so they are left out."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__)).rstrip()}"
