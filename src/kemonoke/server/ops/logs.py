"""The log on standard error: one line of text or JSON for each event, holding no game secrets."""

import json
import logging
import traceback
from datetime import UTC, datetime

log = logging.getLogger("kemonoke")

_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def trace_of(error: BaseException) -> str:
    """An error's message could name a hidden card or a token, so it is left out."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__)).rstrip()}"


def start_logging(level: str, *, as_json: bool) -> None:
    """Libraries log only warnings and worse, since below that they would quote requests."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines() if as_json else TextLines())
    logging.basicConfig(level=max(logging.WARNING, _number(level)), handlers=[handler], force=True)
    logging.captureWarnings(True)
    log.setLevel(_number(level))


def _number(level: str) -> int:
    return logging.getLevelNamesMapping()[level.upper()]


def _fields(record: logging.LogRecord) -> dict[str, object]:
    time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
    fields = {"time": time, "level": record.levelname.lower(), "event": record.getMessage().strip()}
    if record.exc_info and record.exc_info[1]:
        fields["trace"] = trace_of(record.exc_info[1])
    return fields | {key: value for key, value in vars(record).items() if key not in _NOT_FIELDS}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record), default=str, ensure_ascii=False, separators=(",", ":"))


class TextLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        lead = [str(fields.pop(key)) for key in ("time", "level", "event")]
        trace = f": {fields.pop('trace')}" if "trace" in fields else ""
        return " ".join([*lead, *(f"{key}={value}" for key, value in fields.items())]) + trace
