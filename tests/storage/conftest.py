import pytest

from domain.storage.connect import database_at


@pytest.fixture
async def db(database_url):
    database = database_at(database_url)
    await database.migrate()
    async with database.connected():
        yield database
