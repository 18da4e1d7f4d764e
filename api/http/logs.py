"""Logs: one JSON object a line, on standard error."""

import asyncio
import json
import logging
import queue
import random
import threading
import time
import traceback
from contextlib import suppress
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import cache
from typing import Any

from pydantic_core import to_json

from dicehall.kit.faults import blame

log = logging.getLogger(__name__)

_STANDARD_ERROR = 2
_MOST_UNWRITTEN_LINES = 10_000
_SECONDS_BETWEEN_WRITES = 0.02
_SECONDS_AT_EXIT = 2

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


class _Output(logging.Handler):
    """Writes from a thread, so that a pipe that nobody reads loses lines and stops no request."""

    def __init__(self) -> None:
        super().__init__()
        # An event is set once all before it has been written.
        self._lines: queue.SimpleQueue[bytes | threading.Event] = queue.SimpleQueue()
        self._dropped = 0
        self.setFormatter(JsonFormatter())
        self.addFilter(_is_not_a_cancellation)
        threading.Thread(target=self._write_all, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        try:
            self.add(f"{self.format(record)}\n".encode())
        except Exception:
            self.handleError(record)

    def add(self, line: bytes) -> None:
        if self._lines.qsize() < _MOST_UNWRITTEN_LINES:
            self._lines.put(line)
        else:
            self._dropped += 1

    def flush(self) -> None:
        """`logging` calls this at exit."""
        self._lines.put(written := threading.Event())
        written.wait(_SECONDS_AT_EXIT)

    def _write_all(self) -> None:
        reported = 0
        while True:
            items = [self._lines.get()]
            items += [self._lines.get() for _ in range(self._lines.qsize())]
            lines = [item for item in items if isinstance(item, bytes)]
            # Not through sys.stderr, whose lock a blocked write would hold at exit.
            with suppress(OSError), open(_STANDARD_ERROR, "wb", closefd=False) as output:
                output.write(b"".join(lines))
            if (dropped := self._dropped) > reported:
                log.error("%s lines were dropped, as nothing read the log", dropped - reported)
                reported = dropped
            for item in items:
                if isinstance(item, threading.Event):
                    item.set()
            time.sleep(_SECONDS_BETWEEN_WRITES)


@cache
def _output() -> _Output:
    return _Output()


def new_request_id() -> str:
    return f"{random.getrandbits(64):016x}"


def log_request(**fields: object) -> None:
    """Through `logging`, these lines would take a tenth of a move's time."""
    if log.isEnabledFor(logging.INFO):
        line = {"time": datetime.now(UTC), "level": "info", "message": "request", **fields}
        _output().add(to_json(line, ensure_ascii=True) + b"\n")


def _is_not_a_cancellation(record: logging.LogRecord) -> bool:
    """At a stop, uvicorn counts the stalled replies that it cuts off; one line is enough."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


def configure(level: str) -> None:
    logging.basicConfig(level=logging.WARNING, handlers=[_output()], force=True)
    for ours in ("api", "domain"):
        logging.getLogger(ours).setLevel(level.upper())
