"""A throwaway PostgreSQL with its default, durable settings, unless others are given."""

import asyncio
import os
import secrets
import shutil
import subprocess
import tempfile
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

import asyncpg
import psutil

from domain.storage.connect import database_at
from tests.support.server import free_port, wait_until

T = TypeVar("T")


def find_programs() -> Path | None:
    if on_path := shutil.which("pg_ctl"):
        return Path(on_path).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")
    return max(
        (ctl.parent for ctl in debian), key=lambda bin_: float(bin_.parent.name), default=None
    )


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Run it in a thread of its own, as the caller's may already have an event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def ask(url: str, *statements: str) -> list[tuple[Any, ...]]:
    """Run the statements on a new connection, and return the rows of the last."""

    async def run() -> list[tuple[Any, ...]]:
        connection = await asyncpg.connect(url, statement_cache_size=0)
        try:
            for statement in statements[:-1]:
                await connection.execute(statement)
            return [tuple(row) for row in await connection.fetch(statements[-1])]
        finally:
            await connection.close()

    return wait_for(run())


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return bool(process.status() != psutil.STATUS_ZOMBIE)
    return False


class Postgres:
    def __init__(self, programs: Path, **settings: str) -> None:
        self._settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""} | settings
        self._programs = programs
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="dicehall-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def start(self) -> None:
        settings = (f"-c {name}='{value}'" for name, value in self._settings.items())
        options = " ".join([f"-p {self.port}", *settings])
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "fast")

    def crash(self) -> None:
        """Kill all its processes at once. `start` then recovers what had been written."""
        pid_file = self.folder / "data" / "postmaster.pid"
        postmaster = psutil.Process(int(pid_file.read_text().split()[0]))
        # Or it could start a child that we do not know of.
        postmaster.suspend()
        family = [postmaster, *postmaster.children()]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        wait_until(lambda: not any(map(_is_alive, family)))
        # Until it is reaped, the dead postmaster would seem to own the folder still.
        pid_file.unlink()

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://hall@127.0.0.1:{self.port}/{name}"

    def new_database(self, options: str = "") -> str:
        name = f"hall_{secrets.token_hex(6)}"
        ask(self.url(), f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def migrated_database(self) -> str:
        return self.new_database(f"TEMPLATE {self._template}")

    def drop_database(self, url: str) -> None:
        ask(self.url(), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    @cached_property
    def _template(self) -> str:
        url = self.new_database()
        wait_for(database_at(url).migrate())
        return url.rpartition("/")[2]

    def log(self) -> str:
        return (self.folder / "log").read_text()

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self) -> Self:
        self._run("initdb", "data", "-U", "hall", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)
