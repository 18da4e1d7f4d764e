import os
import socket
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from tests.cli.results import one_line
from tests.support.server import free_port


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("secret_key", "s3cret"),
        ("metrics_token", "s3cret"),
        ("metrics_token", "s3cret " * 9),
        ("signups", "s3cret"),
        ("rate_limits", "sometimes"),
        ("cors_origins", "example.com"),
        ("trusted_proxies", "my-proxy"),
        ("database_url", "mysql://me:s3cret@127.0.0.1/db"),
        ("database_url", "postgresql://me:s3cret@127.0.0.1:port/db"),
        ("database_url", "sqlite:///:memory:"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it(run, tmp_path, name, value):
    error = one_line(run("serve", "--port", 0, **{name: value}))
    assert f"DICEHALL_{name.upper()}" in error
    assert "s3cret" not in error
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_is_one_line(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}: Address already in use" in one_line(run("serve", "--port", port))
    assert list(tmp_path.iterdir()) == []


def test_postgresql_out_of_reach_is_one_line(run):
    url = f"postgres://me:s3cret@127.0.0.1:{free_port()}/db"
    error = one_line(run("migrate", database_url=url))
    assert "cannot use the PostgreSQL database" in error
    assert "s3cret" not in error


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as raw:
        raw.executescript(sql)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("Dear diary," * 100), "not a database"),
        (
            lambda path: run_sql(path, "UPDATE alembic_version SET version_num = '9'"),
            "newer version",
        ),
        (lambda path: run_sql(path, "DROP TABLE alembic_version"), "another program's tables"),
        (lambda path: path.chmod(0o400), "Permission denied"),
    ],
)
def test_a_file_that_cannot_be_used_is_one_line_and_left_untouched(
    run, dicehall, tmp_path, spoil, cause
):
    path = tmp_path / "dicehall.db"
    assert run("migrate")[0] == 0
    assert path.stat().st_mode & 0o777 == 0o600
    spoil(path)
    before = path.read_bytes()
    # Root may write to anything, unless it gives that right up.
    wrapper = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    assert cause in one_line(dicehall("serve", "--port", 0, wrapper=wrapper))
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


def test_backup_never_overwrites_and_needs_a_sqlite_database(run):
    assert "there is no database" in one_line(run("backup", "copy.db"))
    run("migrate")
    assert "already exists" in one_line(run("backup", "dicehall.db"))
    assert "pg_dump" in one_line(run("backup", "copy.db", database_url="postgres:///db"))


def test_the_version_is_printed(run):
    assert run("--version") == (0, f"dicehall {version('dicehall')}\n", "")
