"""What a later migration can and cannot do to a SQLite file."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import create_engine
from sqlmodel import SQLModel

from dicehall.engine.errors import SetupError
from domain.storage import migrations
from domain.storage.sqlite.file import migrate
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@pytest.fixture
async def path(tmp_path):
    """A database with one guest in it."""
    path = tmp_path / "dicehall.db"
    async with open_site(f"sqlite:///{path}") as site:
        await site.guest()
    return path


@pytest.fixture
def migrate_with(path, tmp_path, monkeypatch):
    """Upgrades by one more migration, which has these lines."""
    scripts = shutil.copytree(migrations._IN_CHECKOUT, tmp_path / "alembic")
    monkeypatch.setattr(migrations, "_IN_WHEEL", scripts)
    newest = migrations._revisions()[0]

    def run(*lines):
        head = (
            f"from alembic import op\nrevision, down_revision = 'next', {newest!r}\ndef upgrade():"
        )
        (scripts / "versions" / "next.py").write_text("\n    ".join([head, *lines]))
        migrations._revisions.cache_clear()
        migrate(path)

    yield run
    migrations._revisions.cache_clear()


def ask(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql).fetchall()


def counts(path):
    tables = ("users", "logins", "refresh_tokens")
    return [ask(path, f"SELECT count(*) FROM {table}")[0][0] for table in tables]


@pytest.mark.parametrize("table", ["logins", "users"])
async def test_rebuilding_a_table_keeps_the_rows_that_refer_to_it(path, migrate_with, table):
    migrate_with(
        f"with op.batch_alter_table({table!r}, recreate='always') as batch:",
        "    batch.create_check_constraint('ck_id', 'length(id) > 0')",
    )
    assert counts(path) == [1, 1, 1]
    assert "ck_id" in ask(path, f"SELECT sql FROM sqlite_master WHERE name = '{table}'")[0][0]


async def test_a_migration_that_orphans_rows_is_undone(path, migrate_with):
    with pytest.raises(SetupError, match="rows of refresh_tokens without"):
        migrate_with("op.execute('DELETE FROM logins')")
    assert counts(path) == [1, 1, 1]


async def test_rows_that_were_orphaned_by_hand_do_not_stop_an_upgrade(path, migrate_with):
    ask(path, "DELETE FROM logins")
    migrate_with("op.execute('CREATE TABLE later (id)')")
    assert ask(path, "SELECT * FROM later") == []


async def test_migrations_keep_the_partial_indexes_and_clustered_tables(path, tmp_path):
    def shapes(path):
        """Alembic's comparison overlooks both, and rebuilding a table can lose them."""
        rows = ask(path, "SELECT name, sql FROM sqlite_master WHERE sql IS NOT NULL")
        marks = (" WHERE ", "WITHOUT ROWID")
        return {(name, mark) for name, sql in rows for mark in marks if mark in sql}

    modelled = tmp_path / "modelled.db"
    engine = create_engine(f"sqlite:///{modelled}")
    SQLModel.metadata.create_all(engine)
    engine.dispose()
    assert shapes(path) == shapes(modelled) != set()
