"""Servers, accounts and games for the benchmarks to use."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import httpx

from bench import load
from tests.support.postgres import Postgres, find_programs
from tests.support.server import Server

# About 5,700 moves long, so that no game ends during a round.
LONG_RACE = {"kind": "race", "players": 2, "rules": {"target": 10_000}}


class Site:
    """A Dicehall with default settings, apart from rate limits, on an empty database."""

    def __init__(self, server: Server, database_url: str) -> None:
        self.server, self.database_url = server, database_url
        self.http = httpx.Client(base_url=server.url, timeout=60)

    def post(self, path: str, token: str = "", body: object = None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.http.post(path, json=body, headers=headers).raise_for_status().json()

    def guest(self) -> str:
        return str(self.post("/v1/auth/guest")["access_token"])

    def race(self, token: str, **settings: object) -> str:
        return str(self.post("/v1/games", token, LONG_RACE | settings)["id"])

    def players(self, count: int) -> list[load.Requests]:
        """Each has an account and a game of their own."""
        tokens = [self.guest() for _ in range(count)]
        return [load.turns(token, self.race(token)) for token in tokens]


class Lab:
    def __init__(self, stack: ExitStack) -> None:
        programs = find_programs()
        self._postgres = stack.enter_context(Postgres(programs)) if programs else None
        self.databases = ["SQLite", "PostgreSQL"] if programs else ["SQLite"]

    @contextmanager
    def folder(self) -> Iterator[Path]:
        # In the working folder, as the system's temporary one may be memory, where syncs are free.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as name:
            yield Path(name)

    @contextmanager
    def site(self, database: str) -> Iterator[Site]:
        with self.folder() as folder:
            url = f"sqlite:///{folder / 'dicehall.db'}"
            if database == "PostgreSQL" and self._postgres:
                url = self._postgres.new_database()
            with Server.dicehall(folder, database_url=url) as server:
                yield Site(server, url)


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
