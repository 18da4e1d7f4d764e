"""Bringing a database to this version's schema."""

from datetime import timedelta
from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, column, func, inspect, literal, select, table, text
from sqlmodel import SQLModel, col

from dicehall.engine.errors import SetupError
from domain.errors import Unavailable
from domain.storage.query import Query
from domain.storage.tables.live import NodeRow
from domain.storage.transaction import Transaction, system_clock

_IN_WHEEL = Path(__file__).with_name("_migrations")
_IN_CHECKOUT = Path(__file__).parents[2] / "alembic"
_REVISION = Query(select(table("alembic_version", column("version_num"))), into=str)
_OWNED_BY_EXTENSIONS = text(
    "SELECT relname FROM pg_class JOIN pg_depend ON objid = pg_class.oid"
    " WHERE classid = 'pg_class'::regclass AND deptype = 'e'"
)
# A node writes one each second, and its clock may be a few seconds from ours.
_FRESH_HEARTBEAT = timedelta(seconds=10)


class OlderNodeIsServing(SetupError):
    """It would fail on the new schema, and leave out what the new release must be told."""


class NoDatabase(SetupError):
    """Nothing has been created yet."""


def _config() -> Config:
    config = Config()
    scripts = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def _tables(connection: Connection) -> set[str]:
    """Those that a program made. Providers install extensions, some of which bring a table."""
    names = set(inspect(connection).get_table_names()) - {"alembic_version"}
    if connection.dialect.name == "postgresql":
        names -= set(connection.scalars(_OWNED_BY_EXTENSIONS))
    return names


def revision_of(connection: Connection) -> str | None:
    return MigrationContext.configure(connection).get_current_revision()


def needs_upgrade(connection: Connection, name: str) -> bool:
    """Raises SetupError for a database that this version must not touch."""
    revision = revision_of(connection)
    if revision is None and _tables(connection):
        raise SetupError(f"{name} holds another program's tables; use an empty database")
    if revision is not None and revision not in _revisions():
        raise SetupError(
            f"{name} is from a newer version of Dicehall (schema {revision!a}); upgrade Dicehall"
        )
    return revision != _revisions()[0]


def require_no_older_node(connection: Connection, name: str) -> None:
    """For a database that needs an upgrade, which no node of this release would serve."""
    if NodeRow.__tablename__ not in _tables(connection):
        return
    now = system_clock()
    is_fresh = col(NodeRow.seen_at).between(now - _FRESH_HEARTBEAT, now + _FRESH_HEARTBEAT)
    if connection.scalar(select(func.count()).where(is_fresh)):
        raise OlderNodeIsServing(
            f"{name} needs an upgrade, but an earlier release was serving it in the last "
            f"{_FRESH_HEARTBEAT.seconds} seconds"
        )


def upgrade(connection: Connection, name: str) -> None:
    """The caller holds a transaction, and a lock against others doing the same."""
    if needs_upgrade(connection, name):
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def create_empty(connection: Connection, name: str) -> None:
    """As `upgrade`, for a database that must hold no rows, before or after."""
    for existing in sorted(_tables(connection)):
        if connection.scalar(select(literal(1)).select_from(table(existing)).limit(1)):
            raise SetupError(f"{name} is not empty: its table {existing!a} has rows")
    upgrade(connection, name)
    # A migration may have put in a first row.
    for created in SQLModel.metadata.tables.values():
        connection.execute(created.delete())


def require_current(connection: Connection, name: str) -> None:
    if not needs_upgrade(connection, name):
        return
    if revision := revision_of(connection):
        raise SetupError(
            f"{name} has an earlier release's schema ({revision}); "
            "stop that release, take a backup, and run `dicehall migrate`"
        )
    raise NoDatabase(f"{name} has no tables yet; run `dicehall migrate`")


def require_migrated(tx: Transaction) -> None:
    if tx.first(_REVISION) != _revisions()[0]:
        raise Unavailable("The database's schema is not the one this version of Dicehall needs.")
