"""`dicehall serve`. Whatever an operator can get wrong is checked before uvicorn starts."""

import signal
import socket
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
import uvicorn

from api.cli import access
from api.cli.arguments import GameFiles
from api.cli.reload import restart_at_each_save
from api.cli.supervisor import run_workers
from api.http import descriptors, logs
from api.http.bodies import MAX_BODY_BYTES
from api.http.connection import Connection
from api.http.socket_connection import SocketConnection
from api.settings import configured_port, load_settings
from dicehall.engine.errors import SetupError
from dicehall.kit import loading

_BACKLOG = 2048
# Streams end at once on a stop signal; this is for a client that has stopped reading.
_SHUTDOWN_SECONDS = 3
# Longer than proxies and HTTP clients keep an idle connection, so that they close it first.
_KEEP_ALIVE_SECONDS = 75
_MOST_UNSENT_BYTES = 32 * 1024
# Linux's number. A Python built against old headers, as conda's is, lacks the name.
_TCP_NOTSENT_LOWAT = 25


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default PORT, or 8000. 0 picks a free one."),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes to run.")] = 1,
    game: GameFiles = None,
    reload: Annotated[
        bool, typer.Option("--reload", help="Restart whenever a game's file is saved.")
    ] = False,
) -> None:
    """Migrate the database, then serve the API and the web client."""
    port = configured_port() if port is None else port
    if not reload:
        _serve(host, port, workers, game)
        return
    choices = [*load_settings().games, *(game or ())]
    paths = [Path(choice).expanduser() for choice in choices if loading.is_file(choice)]
    if not paths:
        cause = "there is no file to watch; add --game FILE"
        raise typer.BadParameter(cause, param_hint="--reload")
    # So that a busy port is an error now, and port 0 is the same one after each restart.
    with listen(host, port) as probe:
        port = probe.getsockname()[1]
    restart_at_each_save(paths, partial(_serve, host, port, workers, game))


def _serve(host: str, port: int, workers: int, files: list[str] | None) -> None:
    access.install_games(files)
    settings = load_settings()
    with listen(host, port) as listener:
        access.migrate()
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
            ws=SocketConnection,
            ws_max_size=MAX_BODY_BYTES,
            # The feed sends pings of its own, and compression would cost more than a move.
            ws_ping_interval=None,
            ws_per_message_deflate=False,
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
