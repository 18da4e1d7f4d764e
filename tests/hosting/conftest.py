import os
import sys

import pytest

from tests.support.client import connect, guest
from tests.support.server import METRICS_TOKEN, Server, environment

IMPATIENT = """
from api.cli.main import cli
from api.http import stalls
stalls.PATIENCE_SECONDS = 2
cli()
"""


@pytest.fixture
def nothing_set(tmp_path, monkeypatch):
    """An empty working folder, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in os.environ.keys() - environment().keys():
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One for all these tests, which gives a stalled client 2 seconds."""
    command = [sys.executable, "-c", IMPATIENT, "serve"]
    env = environment(rate_limits="off", metrics_token=METRICS_TOKEN)
    with Server(command, tmp_path_factory.mktemp("edge"), env) as shared:
        yield shared
        assert '"level":"error"' not in shared.log.read_text()


@pytest.fixture
async def http(server):
    async with connect(server) as client:
        yield client


@pytest.fixture
async def alice(http):
    return await guest(http, "Alice")
