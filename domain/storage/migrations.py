"""Bringing a database to this version's schema."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, column, inspect, select, table

from domain.errors import SetupError, Unavailable
from domain.storage.query import Query
from domain.storage.transaction import Transaction

_IN_WHEEL = Path(__file__).with_name("_migrations")
_IN_CHECKOUT = Path(__file__).parents[2] / "alembic"
_REVISION = Query(select(table("alembic_version", column("version_num"))))


def _config() -> Config:
    config = Config()
    scripts = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    return config


@cache
def _revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()]


def needs_upgrade(connection: Connection, name: str) -> bool:
    """Raises SetupError for a database that this version must not touch."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and set(inspect(connection).get_table_names()) - {"alembic_version"}:
        raise SetupError(f"{name} holds another program's tables; use an empty database")
    if revision is not None and revision not in _revisions():
        raise SetupError(
            f"{name} is from a newer version of Dicehall (schema {revision!a}); upgrade Dicehall"
        )
    return revision != _revisions()[0]


def upgrade(connection: Connection, name: str) -> None:
    """The caller holds a transaction, and a lock against others doing the same."""
    if needs_upgrade(connection, name):
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def require_migrated(tx: Transaction) -> None:
    if tx.first(_REVISION) != {"version_num": _revisions()[0]}:
        raise Unavailable("The database's schema is not the one this version of Dicehall needs.")
