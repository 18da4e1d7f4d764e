import asyncio
from contextlib import asynccontextmanager

import asyncpg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import func, text
from sqlmodel import SQLModel, select

from dicehall.engine.errors import SetupError
from domain import housekeeping
from domain.storage.connect import database_at
from domain.storage.postgres import upkeep
from domain.storage.tables import LoginRow, RefreshTokenRow
from tests.support.client import refusal

pytestmark = pytest.mark.anyio


async def test_the_migrations_match_the_models(db):
    def differences(tx):
        context = MigrationContext.configure(tx.session.connection())
        return compare_metadata(context, SQLModel.metadata)

    assert await db.write(differences) == []


async def test_a_newer_schema_is_not_ready_and_is_refused_at_start(site, database_url):
    await site.db.write(
        lambda tx: tx.session.exec(text("UPDATE alembic_version SET version_num='9'"))
    )
    assert refusal(await site.http.get("/readyz")) == (503, "unavailable")
    with pytest.raises(SetupError, match="newer version"):
        await database_at(database_url).migrate()


async def test_postgresql_awaits_the_migration_lock_only_for_an_upgrade_and_says_so(
    postgres, caplog
):
    @asynccontextmanager
    async def locked(url):
        other = await asyncpg.connect(url)
        try:
            await other.execute("SELECT pg_advisory_lock($1)", upkeep._MIGRATION_LOCK)
            yield
        finally:
            await other.close()

    url = postgres.new_database()
    async with asyncio.timeout(60):
        async with locked(url):
            upgrade = asyncio.create_task(database_at(url).migrate())
            while "Waiting for another process" not in caplog.text:
                await asyncio.sleep(0.01)
        await upgrade
        async with locked(url):
            await database_at(url).migrate()


async def test_pruning_removes_replaced_tokens_and_long_lapsed_logins(site, alice, bob):
    def counts(tx):
        counters = (
            select(func.count()).select_from(table) for table in (LoginRow, RefreshTokenRow)
        )
        return [tx.session.exec(counter).one() for counter in counters]

    await site.wait(alice, days=89)
    await housekeeping.prune(site.db)
    assert await site.db.read(counts) == [2, 3]
    await site.wait(days=2)
    await housekeeping.prune(site.db)
    assert await site.db.read(counts) == [2, 3]
    for _ in range(5):
        await site.wait(alice, days=73)
    await housekeeping.prune(site.db)
    assert await site.db.read(counts) == [1, 2]
    assert (await site.refresh(alice.tokens["refresh_token"])).is_success
