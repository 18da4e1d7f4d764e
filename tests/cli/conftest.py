import faulthandler
import io
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from api.cli import main
from tests.cli.results import Result
from tests.support.server import environment


@pytest.fixture
def run(tmp_path, monkeypatch):
    """As the `dicehall` fixture, but in this process, which saves a second for each command."""
    monkeypatch.chdir(tmp_path)
    # `check` sets this timer, and the process's only one is pytest's.
    monkeypatch.setattr(faulthandler, "dump_traceback_later", lambda *_, **__: None)
    monkeypatch.setattr(faulthandler, "cancel_dump_traceback_later", lambda: None)

    def run(*arguments, stdin=b"", **settings):
        typed, output, error = (_stream(content) for content in (stdin, b"", b""))
        with (
            patch.dict(os.environ, environment(**settings), clear=True),
            patch.multiple(sys, stdin=typed, stdout=output, stderr=error),
            # A command starts an event loop, and the test may be running one.
            ThreadPoolExecutor(1) as thread,
        ):
            status = thread.submit(_exit_status, list(map(str, arguments))).result()
        return Result(status, output.buffer.getvalue().decode(), error.buffer.getvalue().decode())

    return run


def _stream(content):
    return io.TextIOWrapper(io.BytesIO(content), "utf-8", write_through=True)


def _exit_status(arguments):
    with pytest.raises(SystemExit) as exited:
        main.run(arguments)
    if isinstance(exited.value.code, str):
        print(exited.value.code, file=sys.stderr)
        return 1
    return exited.value.code
