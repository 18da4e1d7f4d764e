import pytest

from tests.support.client import connect


@pytest.fixture
def server(serve, database_url):
    return serve(database_url=database_url)


@pytest.fixture
async def http(server):
    async with connect(server) as client:
        yield client
