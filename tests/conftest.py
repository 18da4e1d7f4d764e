import subprocess
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Postgres, find_programs
from tests.support.server import DICEHALL, Server, environment
from tests.support.site import open_site

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail any test that would be skipped")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres_programs():
    return find_programs() or pytest.skip("PostgreSQL is not installed (no pg_ctl was found)")


@pytest.fixture(scope="session")
def postgres(postgres_programs):
    with Postgres(postgres_programs) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path / 'dicehall.db'}"
    else:
        postgres = request.getfixturevalue("postgres")
        url = postgres.new_database()
        yield url
        postgres.drop_database(url)


@pytest.fixture
async def site(database_url):
    """The app in this process, on a real database, with a clock that the test moves."""
    async with open_site(database_url) as running:
        yield running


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
    with ExitStack() as stack:
        yield lambda *flags, **settings: stack.enter_context(
            Server.dicehall(tmp_path, *flags, **settings)
        )


@pytest.fixture
def dicehall(tmp_path):
    def run(*arguments, stdin=b"", wrapper=(), **settings):
        command, env = [*wrapper, *DICEHALL, *map(str, arguments)], environment(**settings)
        done = subprocess.run(
            command, input=stdin, capture_output=True, cwd=tmp_path, env=env, timeout=120
        )
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
