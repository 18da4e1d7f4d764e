"""Servers, accounts and games for the benchmarks to use."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import httpx

from bench import load
from bench.online import Account
from tests.support.postgres import Postgres, find_programs
from tests.support.server import DICEHALL, Server, environment

# About 5,700 moves long, so that no game ends during a round.
LONG_RACE = {"kind": "race", "players": 2, "rules": {"target": 10_000}}
DATABASES = {"sqlite": "SQLite", "postgres": "PostgreSQL"}


class Plan(NamedTuple):
    databases: Sequence[str] = tuple(DATABASES.values())
    workloads: Sequence[str] = ()
    rounds: int = 9
    seconds: float = 1.5
    clients: int = 64
    peers: bool = True


class Site:
    """A Dicehall with default settings, apart from rate limits, on an empty database."""

    def __init__(self, server: Server, database_url: str) -> None:
        self.server, self.database_url = server, database_url
        self.http = httpx.Client(base_url=server.url, timeout=60)

    def post(self, path: str, token: str = "", body: object = None) -> Any:
        headers = load.bearer(token) if token else {}
        return self.http.post(path, json=body, headers=headers).raise_for_status().json()

    def account(self) -> Account:
        tokens = self.post("/v1/auth/guest")
        return Account(tokens["user"]["id"], tokens["access_token"])

    def guest(self) -> str:
        return self.account().token

    def race(self, token: str, **settings: object) -> str:
        return str(self.post("/v1/games", token, LONG_RACE | settings)["id"])

    def players(self, count: int) -> list[load.Requests]:
        """Each has an account and a game of their own."""
        tokens = [self.guest() for _ in range(count)]
        return [load.turns(token, self.race(token)) for token in tokens]


class Lab:
    def __init__(self, stack: ExitStack, plan: Plan) -> None:
        self.plan, self.databases = plan, list(plan.databases)
        self._postgres: Postgres | None = None
        if "PostgreSQL" not in self.databases:
            return
        if programs := find_programs():
            self._postgres = stack.enter_context(Postgres(programs))
        else:
            print("PostgreSQL is not installed, so its rows are left out.")
            self.databases.remove("PostgreSQL")

    @contextmanager
    def folder(self) -> Iterator[Path]:
        # In the working folder, as the system's temporary one may be memory, where syncs are free.
        with tempfile.TemporaryDirectory(prefix=".bench-", dir=Path.cwd()) as name:
            yield Path(name)

    def new_database(self, database: str, folder: Path) -> str:
        if database == "PostgreSQL" and self._postgres:
            return self._postgres.new_database()
        return f"sqlite:///{folder / 'dicehall.db'}"

    @contextmanager
    def site(
        self,
        database: str,
        command: Sequence[str] = DICEHALL,
        rate_limits: str = "off",
        **settings: str,
    ) -> Iterator[Site]:
        with self.folder() as folder:
            url = self.new_database(database, folder)
            env = environment(rate_limits=rate_limits, database_url=url, **settings)
            with Server([*command, "serve"], folder, env) as server:
                yield Site(server, url)

    @contextmanager
    def second_node(self, site: Site) -> Iterator[Server]:
        env = environment(rate_limits="off", database_url=site.database_url)
        with self.folder() as folder, Server([*DICEHALL, "serve"], folder, env) as server:
            yield server


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n## {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
