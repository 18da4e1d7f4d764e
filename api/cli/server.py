"""The work behind `serve`. Whatever an operator can get wrong is checked before uvicorn starts."""

import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from api.cli import operator
from api.cli.supervisor import run_workers
from api.http import descriptors, logs
from api.http.connection import Connection
from api.settings import load_settings
from dicehall.engine.errors import SetupError

_BACKLOG = 2048
# Streams end at once on a stop signal; this is for a client that has stopped reading.
_SHUTDOWN_SECONDS = 3
# Longer than proxies and HTTP clients keep an idle connection, so that they close it first.
_KEEP_ALIVE_SECONDS = 75
_MOST_UNSENT_BYTES = 32 * 1024
# Linux's number. A Python built against old headers, as conda's is, lacks the name.
_TCP_NOTSENT_LOWAT = 25


def serve(host: str, port: int, workers: int) -> None:
    settings = load_settings()
    with listen(host, port) as listener:
        operator.migrate()
        descriptors.raise_limit()
        logs.configure(settings.log_level)
        url = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        print(f"Dicehall is at {url} and its API docs are at {url}/docs", flush=True)
        config = uvicorn.Config(
            "api.app:app_from_environment",
            factory=True,
            workers=workers,
            backlog=_BACKLOG,
            http=Connection,
            ws="none",
            log_config=None,
            # Its access log would hold stream tickets, and it would trust any local proxy.
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
            timeout_worker_healthcheck=30,
        )
        if workers == 1:
            _run_one(config, listener)
        else:
            run_workers(config, listener)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, TypeError) as error:
        reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise SetupError(f"cannot listen on {host} port {port}: {reason}") from None
    # Connections inherit these. Without uvloop nothing else sets the first, and each reply's body
    # would wait 40 ms for its head to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Or the kernel would hold megabytes for a client that never reads, and hide it from us.
        # Some sandboxes lack the option, and we can serve without it.
        with suppress(OSError):
            listener.setsockopt(socket.IPPROTO_TCP, _TCP_NOTSENT_LOWAT, _MOST_UNSENT_BYTES)
    listener.set_inheritable(True)
    return listener


def _run_one(config: uvicorn.Config, listener: socket.socket) -> None:
    # Having stopped cleanly, uvicorn raises the signal again; that should not count as a failure.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    uvicorn.Server(config).run([listener])
