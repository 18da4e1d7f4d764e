"""`dicehall serve --reload`: a server in a child process, replaced whenever a game's file is saved.

This process never runs a game's code, so no fault in a file can stop the watching.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from threading import Thread

import typer

from dicehall.engine.errors import SetupError

_POLL_SECONDS = 0.2
# A server that is stuck in a game's method never acts on the request to stop.
_STOP_SECONDS = 2


def restart_at_each_save(paths: list[Path], serve: Callable[[], None]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        while True:
            saved = _versions(paths)
            child = multiprocessing.get_context("spawn").Process(target=_run_child, args=[serve])
            child.start()
            try:
                _wait_for_save(paths, saved, child)
                typer.echo("A game's file was saved: restarting.")
            finally:
                _stop(child)


def _versions(paths: list[Path]) -> list[tuple[int, int, int]] | None:
    """By path, as a save by rename makes another file. None while one is missing."""
    try:
        return [(each.st_ino, each.st_mtime_ns, each.st_size) for each in map(Path.stat, paths)]
    except OSError:
        return None


def _wait_for_save(paths: list[Path], served: object, child: BaseProcess) -> None:
    before, running = served, True
    # A file that changed since the last look may be half written.
    while (now := _versions(paths)) in (served, None) or now != before:
        before = now
        if running and not (running := child.is_alive()):
            typer.echo("Not serving. The next save will be tried.", err=True)
        time.sleep(_POLL_SECONDS)


def _stop(child: BaseProcess) -> None:
    assert child.pid
    try:
        child.terminate()
        child.join(_STOP_SECONDS)
    finally:
        _kill_group(child.pid)
        child.kill()
        child.join()


def _kill_group(leader: int) -> None:
    """The server's own children may be stuck in a game's code too."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _run_child(serve: Callable[[], None]) -> None:
    if sys.platform != "win32":
        os.setsid()
    # uvicorn hands each worker the descriptor of stdin, and they inherit only the standard one.
    os.dup2(sys.stdin.fileno(), 0)
    sys.stdin = os.fdopen(0)
    Thread(target=_end_with_the_watcher, daemon=True).start()
    try:
        serve()
    except SetupError as error:
        sys.exit(f"dicehall: {error}")


def _end_with_the_watcher() -> None:
    watcher = multiprocessing.parent_process()
    assert watcher
    watcher.join()
    _kill_group(os.getpid())
    os._exit(1)
