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
        self.settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""} | settings
        self._programs = programs
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="dicehall-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)

    def start(self) -> None:
        settings = (f"-c {name}='{value}'" for name, value in self.settings.items())
        options = " ".join([f"-p {self.port}", *settings])
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "fast")

    def crash(self) -> None:
        """Kill all its processes at once. `start` then recovers what had been written."""
        family = self.freeze()
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        wait_until(lambda: not any(map(_is_alive, family)))
        # Until it is reaped, the dead postmaster would seem to own the folder and socket still.
        for lock in (self._pid_file, *self.folder.glob("*/.s.PGSQL.*.lock")):
            lock.unlink()

    def freeze(self) -> list[psutil.Process]:
        """Its sockets stay open, and nothing answers on them."""
        postmaster = self._postmaster()
        # Or it could start a child that we do not know of.
        postmaster.suspend()
        family = [postmaster, *postmaster.children()]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        return family

    def thaw(self) -> None:
        postmaster = self._postmaster()
        for process in [*postmaster.children(), postmaster]:
            with suppress(psutil.NoSuchProcess):
                process.resume()

    def promote(self) -> None:
        self._run("pg_ctl", "promote", "--wait", "-D", "data")

    def configure(self, name: str, value: str) -> None:
        """Change a setting for the sessions that are open, too."""
        writable = "SET default_transaction_read_only = off"
        ask(self.url(), writable, f"ALTER SYSTEM SET {name} = '{value}'", "SELECT pg_reload_conf()")
        wait_until(lambda: ask(self.url(), f"SHOW {name}") == [(value,)])

    @property
    def _pid_file(self) -> Path:
        return self.folder / "data" / "postmaster.pid"

    def _postmaster(self) -> psutil.Process:
        return psutil.Process(int(self._pid_file.read_text().split()[0]))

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

    def _create(self) -> None:
        self._run("initdb", "data", "-U", "hall", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")

    def __enter__(self) -> Self:
        self._create()
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._pid_file.exists():
            self.thaw()
            self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate")
        shutil.rmtree(self.folder)


class Copy(Postgres):
    """A copy of a running server's files: its streaming standby, or else a disk's snapshot."""

    def __init__(self, original: Postgres, *, standby: bool = False) -> None:
        super().__init__(original._programs, **original.settings)
        self._flags = ["-d", original.url(), *(["--write-recovery-conf"] if standby else [])]

    def _create(self) -> None:
        self._run("pg_basebackup", "-D", "data", "--checkpoint=fast", "--no-sync", *self._flags)


class Pair:
    """A primary and its streaming standby, and one URL for both."""

    def __init__(self, primary: Postgres, standby: Postgres, name: str) -> None:
        self.primary, self.standby, self.name = primary, standby, name
        self.url = primary.url(name).replace(f"/{name}", f",127.0.0.1:{standby.port}/{name}")
        self._await_standby("state = 'streaming'")

    def make_synchronous(self) -> None:
        self.primary.configure("synchronous_standby_names", "*")
        self._await_standby("sync_state = 'sync'")

    def cut_replication(self) -> None:
        """The standby has all that was committed so far, and gets nothing more."""
        [(lsn,)] = ask(self.primary.url(), "SELECT pg_current_wal_lsn()::text")
        self._await_standby(f"flush_lsn >= '{lsn}'")
        self.standby.configure("primary_conninfo", "")
        wait_until(lambda: not ask(self.primary.url(), "SELECT FROM pg_stat_replication"))

    def _await_standby(self, condition: str) -> None:
        question = f"SELECT FROM pg_stat_replication WHERE {condition}"
        wait_until(lambda: ask(self.primary.url(), question))
