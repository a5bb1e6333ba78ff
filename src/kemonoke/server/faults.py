"""Faults of ours: logged so that they can be found, and without anything that was in play."""

import logging
import traceback

from kemonoke.core.errors import KemonokeError

log = logging.getLogger("kemonoke")


class Fault(KemonokeError):
    code = "fault"

    def __init__(self) -> None:
        super().__init__("something went wrong in the server; its log says where")


def log_fault(where: str, error: BaseException) -> None:
    """An error's own words could name a hidden card or a token, so they are left out."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s: %s\n%s", where, type(error).__name__, frames.rstrip())
