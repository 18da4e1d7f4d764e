"""Logs: one JSON object a line, on standard error."""

import json
import logging
import sys
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        if current := request_id.get():
            line["request_id"] = current
        line.update(getattr(record, "fields", ()))
        if record.exc_info and (error := record.exc_info[1]):
            # Only the first line: the rest can quote a row or an input, and so a seed or password.
            line["error"] = f"{type(error).__name__}: {error}".partition("\n")[0]
            line["traceback"] = traceback.format_tb(error.__traceback__)
        return json.dumps(line)


def configure(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for ours in ("api", "domain"):
        logging.getLogger(ours).setLevel(level.upper())
