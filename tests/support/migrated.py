"""Databases that are migrated once and then lent to test after test, each time as new."""

import asyncio
import shutil
import subprocess

from domain.storage.connect import database_at

_EMPTY_EVERY_TABLE = """
SELECT pg_terminate_backend(pid) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid();
SET session_replication_role = replica;
SELECT format('DELETE FROM %I', tablename) FROM pg_tables WHERE schemaname = 'public' \\gexec
"""


def migrate(url):
    # Unlike asyncio.run, this leaves the current test's event loop in place.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(database_at(url).migrate())


def psql(programs, url, script):
    """Runs `script` as one transaction."""
    command = [programs / "psql", url, "-qX1", "-v", "ON_ERROR_STOP=1", "-f", "-"]
    subprocess.run(command, input=script, encoding="utf-8", check=True, stdout=subprocess.DEVNULL)


def pg_dump(programs, url, *flags):
    command = [programs / "pg_dump", url, "--inserts", "--no-owner", *flags]
    return subprocess.check_output(command, encoding="utf-8")


class MigratedSqlite:
    def __init__(self, folder):
        self._template = folder / "template.db"
        migrate(f"sqlite:///{self._template}")

    def as_new(self, folder):
        return f"sqlite:///{shutil.copy(self._template, folder / 'dicehall.db')}"


class MigratedPostgres:
    """Emptying a database takes a tenth of the time of making, migrating and dropping one."""

    def __init__(self, programs, url):
        self._programs, self._url = programs, url
        migrate(url)
        self._reset = _EMPTY_EVERY_TABLE + pg_dump(programs, url, "--data-only")

    def as_new(self):
        psql(self._programs, self._url, self._reset)
        return self._url
