"""A throwaway PostgreSQL with its default, durable settings."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self

from tests.support.server import free_port


def find_programs() -> Path | None:
    if on_path := shutil.which("pg_ctl"):
        return Path(on_path).resolve().parent
    debian = Path("/usr/lib/postgresql").glob("*/bin/pg_ctl")
    return max(
        (ctl.parent for ctl in debian), key=lambda bin_: float(bin_.parent.name), default=None
    )


class Postgres:
    def __init__(self, programs: Path) -> None:
        self._programs = programs
        self._port = free_port()
        self._connection = ("-h", "127.0.0.1", "-p", str(self._port), "-U", "hall")
        self._folder = Path(tempfile.mkdtemp(prefix="dicehall-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "fast")

    def new_database(self) -> str:
        name = f"hall_{secrets.token_hex(6)}"
        self._run("createdb", *self._connection, name)
        return f"postgresql://hall@127.0.0.1:{self._port}/{name}"

    def drop_database(self, url: str) -> None:
        self._run("dropdb", *self._connection, "--force", url.rpartition("/")[2])

    def log(self) -> str:
        return (self._folder / "log").read_text()

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL
        )

    def __enter__(self) -> Self:
        self._run("initdb", "data", "-U", "hall", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self._folder)
