"""Logs: one JSON object a line, on standard error."""

import asyncio
import json
import logging
import sys
import traceback
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

from domain.faults import blame

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": f"{datetime.fromtimestamp(record.created, UTC):%Y-%m-%dT%H:%M:%S.%fZ}",
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        if current := request_id.get():
            line["request_id"] = current
        if record.exc_info and (error := record.exc_info[1]):
            # Only the first line: the rest can quote a row or an input, and so a seed or password.
            line["error"] = f"{type(error).__name__}: {error}".partition("\n")[0] + blame(error)
            line["traceback"] = traceback.format_tb(error.__traceback__)
        elif stack := getattr(record, "traceback", None):
            line["traceback"] = stack
        return json.dumps(line, separators=(",", ":"))


class RequestLog:
    """A line for each request, written once a turn of the event loop.

    Through `logging`, with a write for each, they would take a tenth of a move's time.
    """

    def __init__(self) -> None:
        self._logger = logging.getLogger(__name__)
        self._lines: list[bytes] = []

    def add(self, **fields: object) -> None:
        if not self._logger.isEnabledFor(logging.INFO):
            return
        if not self._lines:
            asyncio.get_running_loop().call_soon(self._flush)
        line = {"time": datetime.now(UTC), "level": "info", "message": "request", **fields}
        self._lines.append(to_json(line, ensure_ascii=True) + b"\n")

    def _flush(self) -> None:
        lines, self._lines = self._lines, []
        # A full disk or a closed pipe must not take requests down with the log.
        with suppress(OSError):
            sys.stderr.write(b"".join(lines).decode())
            sys.stderr.flush()


def _is_not_a_cancellation(record: logging.LogRecord) -> bool:
    """At a stop, uvicorn counts the stalled replies that it cuts off; one line is enough."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def configure(level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    handler.addFilter(_is_not_a_cancellation)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    for ours in ("api", "domain"):
        logging.getLogger(ours).setLevel(level.upper())
