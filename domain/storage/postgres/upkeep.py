"""Work on the whole PostgreSQL database: one transaction, with no time limit."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import asyncpg
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel

from dicehall.engine.errors import SetupError
from domain.storage import migrations
from domain.storage.postgres.connector import BEGIN_READ, BEGIN_WRITE, Connector, driver_error
from domain.storage.postgres.link import PostgresLink
from domain.storage.postgres.notifications import OUTAGES

log = logging.getLogger(__name__)

_NAME = "the PostgreSQL database"
_MIGRATION_LOCK = 0xD1CE
# By way of pg_settings, as there is no transaction_timeout before version 17.
_NO_TIME_LIMITS = """
SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN (
    'idle_in_transaction_session_timeout', 'lock_timeout', 'statement_timeout',
    'transaction_timeout'
)
"""
_FOREIGN_KEYS = """
SELECT
    format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
    format('ALTER TABLE %s ADD CONSTRAINT %I ', conrelid::regclass, conname)
        || pg_get_constraintdef(oid)
FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])
"""


async def migrate(connector: Connector) -> None:
    async with _transaction(connector, BEGIN_READ) as link:
        if not await link.handle.run_sync(migrations.needs_upgrade, _NAME):
            return
        await link.handle.run_sync(migrations.require_no_older_node, _NAME)
    async with _alone(connector) as link:
        await link.handle.run_sync(migrations.upgrade, _NAME)


@asynccontextmanager
async def snapshot(connector: Connector) -> AsyncIterator[PostgresLink]:
    async with _transaction(connector, BEGIN_READ) as link:
        await link.handle.run_sync(migrations.require_current, _NAME)
        yield link


@asynccontextmanager
async def filling(connector: Connector) -> AsyncIterator[PostgresLink]:
    """Empty tables that take rows in any order. Unless all goes well, not even they remain."""
    tables = SQLModel.metadata.tables
    async with _alone(connector) as link:
        await link.handle.run_sync(migrations.create_empty, _NAME)
        foreign_keys = await link.raw.fetch(_FOREIGN_KEYS, list(tables))
        for drop, _ in foreign_keys:
            await link.raw.execute(drop)
        yield link
        for name, table in tables.items():
            if (counter := table.autoincrement_column) is not None:
                last = f'SELECT setval(pg_get_serial_sequence($1, $2), max("{counter.name}"))'
                await link.raw.execute(f'{last} FROM "{name}"', name, counter.name)
            await link.raw.execute(f'ANALYZE "{name}"')
        for _, restore in foreign_keys:
            await link.raw.execute(restore)


@asynccontextmanager
async def _alone(connector: Connector) -> AsyncIterator[PostgresLink]:
    async with _transaction(connector, BEGIN_WRITE) as link:
        if not await link.raw.fetchval("SELECT pg_try_advisory_xact_lock($1)", _MIGRATION_LOCK):
            log.warning("Waiting for another process that is upgrading or filling %s", _NAME)
            await link.raw.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
        yield link


@asynccontextmanager
async def _transaction(connector: Connector, begin: str) -> AsyncIterator[PostgresLink]:
    try:
        link = await connector.link()
        try:
            await link.raw.execute(f"{begin}; {_NO_TIME_LIMITS}")
            yield link
            await link.commit()
        finally:
            await link.close()
    except (*OUTAGES, ValueError, asyncpg.PostgresError, DBAPIError) as error:
        reason = str(driver_error(error)).partition("\n")[0] or "it did not answer"
        raise SetupError(f"cannot use {_NAME}: {reason}") from None
