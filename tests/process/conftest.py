from contextlib import AsyncExitStack

import pytest

from tests.support.client import connect
from tests.support.forking import ForkedServer
from tests.support.server import wait_until


@pytest.fixture
def server(serve, database_url):
    return serve(database_url=database_url)


@pytest.fixture
async def http(server):
    async with connect(server) as client:
        yield client


@pytest.fixture
async def nodes(tmp_path, database_url):
    """Two servers, started together on one empty database, each with a client."""
    servers = [ForkedServer.dicehall(tmp_path, database_url=database_url) for _ in range(2)]
    async with AsyncExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        for server in servers:
            wait_until(server.answers)
            server.http = await stack.enter_async_context(connect(server))
        yield servers
    for server in servers:
        assert '"level":"error"' not in server.log.read_text()
