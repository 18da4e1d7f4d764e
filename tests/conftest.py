import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec
from inspect import signature

import pytest
from hypothesis import HealthCheck, settings

from api import garbage
from dicehall.skill.trained.found import ONE_THREAD
from domain import jobs
from domain.kinds import catalog
from domain.players import passwords
from domain.storage.postgres import connector
from tests.support.dumps import ReusedDatabase
from tests.support.first_rounds import FirstRounds
from tests.support.forking import ForkedServer
from tests.support.lock_order import lock_order_faults
from tests.support.postgres import Postgres, find_programs
from tests.support.server import DICEHALL, Server, environment
from tests.support.site import open_site
from tests.support.slowness import SLOW_FOLDERS, is_slow
from tests.support.sqlite import migrated_sqlite

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    os.environ.update(ONE_THREAD)
    # A shell's background job ignores Ctrl-C, and so would the commands that tests send it to.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # httpx looks for this optional module at every request, each time along the whole path.
    if not find_spec("sniffio"):
        sys.modules["sniffio"] = None
    # A real hash takes longer than most tests. Servers in processes of their own make real ones.
    passwords._CONTEXT.update(argon2__memory_cost=8, argon2__rounds=1)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


def pytest_ignore_collect(collection_path, config):
    """Spare `make test` the imports of folders in which it runs nothing."""
    is_unwanted = config.option.markexpr == "not slow" and collection_path.name in SLOW_FOLDERS
    return is_unwanted or None


def pytest_itemcollected(item):
    if is_slow(item):
        item.add_marker("slow")


def pytest_collection_finish():
    garbage.collect_less_often()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(autouse=True)
def installed_games():
    """The registry is the process's, so a test would otherwise find what the last one left."""
    catalog.install()


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres_programs():
    return find_programs() or pytest.skip("PostgreSQL is not installed (no pg_ctl was found)")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    # No test cuts the machine's power, and each DROP DATABASE would sync hundreds of files.
    with Postgres(postgres_programs, fsync="off") as running:
        yield running


@pytest.fixture(scope="session")
def reused_database(postgres_programs, postgres):
    return ReusedDatabase(postgres_programs, postgres.migrated_database())


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    """A new, empty database. Tests that reach it only through `site` get a cheaper one."""
    named = signature(request.function).parameters
    only_for_site = "site" in request.fixturenames and "database_url" not in named
    if only_for_site and request.param == "sqlite":
        yield migrated_sqlite(tmp_path / "dicehall.db")
    elif only_for_site:
        yield request.getfixturevalue("reused_database").as_new()
    elif request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'dicehall.db'}"
    else:
        postgres = request.getfixturevalue("postgres")
        url = postgres.new_database()
        yield url
        postgres.drop_database(url)


@pytest.fixture
async def site(database_url, monkeypatch):
    """The app in this process, on a real database, with a clock that the test moves."""
    # Stopped while it offers TLS, asyncpg logs a stray error, which would fail the test.
    monkeypatch.setenv("PGSSLMODE", "disable")
    # On a busy machine, a crowd's queue for one row can outlast the limit on a lock's wait.
    patient = f"{connector._SET_UP_SESSION}; SET lock_timeout = 0"
    monkeypatch.setattr(connector, "_SET_UP_SESSION", patient)
    first_rounds = FirstRounds()
    monkeypatch.setattr(jobs, "repeat", first_rounds.repeat)
    with lock_order_faults() as faults:
        async with open_site(database_url) as running:
            await first_rounds.over()
            yield running
    assert not faults


@pytest.fixture
async def alice(site):
    return await site.guest("Alice")


@pytest.fixture
async def bob(site):
    return await site.guest("Bob")


@pytest.fixture
async def carol(site):
    return await site.guest("Carol")


@pytest.fixture
def serve(tmp_path):
    """Starts real `dicehall serve` processes, and kills those that are left at the end."""

    def start(*flags, **settings):
        kind = Server if {"--workers", "--reload"} & set(flags) else ForkedServer
        return stack.enter_context(kind.dicehall(tmp_path, *flags, **settings))

    with ExitStack() as stack:
        yield start


@pytest.fixture
def dicehall(tmp_path):
    def run(*arguments, stdin=b"", wrapper=(), **settings):
        command, env = [*wrapper, *DICEHALL, *map(str, arguments)], environment(**settings)
        done = subprocess.run(
            command, input=stdin, capture_output=True, cwd=tmp_path, env=env, timeout=120
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
