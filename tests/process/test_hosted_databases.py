"""Databases as hosts set them up: their defaults, their URLs and their extensions."""

import socket
import sqlite3
import subprocess

import pytest
from sqlalchemy import text

from dicehall.engine.errors import SetupError
from domain.storage.connect import database_at
from domain.storage.postgres import upkeep
from domain.storage.postgres.connector import Connector
from domain.storage.postgres.url import parse
from tests.support.client import THREE_DICE, ok, play_out
from tests.support.postgres import Postgres, ask
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

PASSWORD = "p@ss:w#rd"


@pytest.fixture(scope="module")
def host(postgres_programs):
    """It offers TLS, asks `tenant` for a password, and by default does not wait for its disk."""
    server = Postgres(postgres_programs, synchronous_commit="off", wal_writer_delay="10s")
    with server:
        data = server.folder / "data"
        certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt"
        names = ["-subj", "/CN=hall", "-addext", "subjectAltName=IP:127.0.0.1"]
        subprocess.run(
            [*certify.split(), *names], cwd=data, user=data.owner(), check=True, capture_output=True
        )
        rules = data / "pg_hba.conf"
        rules.write_text("host all tenant 127.0.0.1/32 scram-sha-256\n" + rules.read_text())
        tenant = f"CREATE ROLE tenant SUPERUSER LOGIN PASSWORD '{PASSWORD}'"
        ask(server.url(), tenant, "ALTER SYSTEM SET ssl = on")
        sockets = server.folder / "proj:reg:inst"
        subprocess.run(["mkdir", sockets], user=data.owner(), check=True)
        server.settings["unix_socket_directories"] = str(sockets)
        server.stop()
        server.start()
        yield server


@pytest.fixture(scope="module")
def url(host):
    return host.migrated_database()


async def answer(url, question):
    db = database_at(url)
    await db.migrate()
    async with db.connected():
        return await db.write(lambda tx: tx.session.exec(text(question)).scalar())


def is_encrypted(url):
    return answer(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")


async def test_no_acknowledged_write_is_lost_where_commits_do_not_wait_by_default(host):
    url = host.migrated_database()
    ask(url, "CHECKPOINT")
    async with open_site(url) as site:
        guests = [await site.guest() for _ in range(20)]
        host.crash()
        host.start()
        assert [(await guest.me())["id"] for guest in guests] == [guest.id for guest in guests]


async def test_a_default_that_waits_for_replicas_too_is_kept(url):
    stricter = f"{url}?options=-c%20synchronous_commit%3Dremote_apply"
    assert await answer(stricter, "SHOW synchronous_commit") == "remote_apply"


@pytest.mark.parametrize(
    "form",
    [
        "postgresql+asyncpg://hall@{at}/{name}?ssl=require",
        "postgresql+psycopg://hall@{at}/{name}?sslmode=require&channel_binding=prefer",
        "jdbc:postgresql://{at}/{name}?user=hall&ssl=true&sslmode=require&currentSchema=public",
        "postgres://hall@{at}/{name}?connect_timeout=10&keepalives=1&keepalives_idle=30&",
        "postgres://hall@{at}/{name}?schema=public&connection_limit=5&gssencmode=disable",
        "postgres://tenant:p%40ss%3Aw%23rd@{at}/{name}",
        f"postgres://tenant:{PASSWORD}@{{at}}/{{name}}",
        "postgres:///{name}?host=127.0.0.1&port={port}&user=hall",
    ],
)
async def test_urls_connect_as_providers_and_frameworks_write_them(host, url, form):
    name = url.rpartition("/")[2]
    assert await is_encrypted(form.format(at=f"127.0.0.1:{host.port}", port=host.port, name=name))


async def test_the_systems_certificates_decide_whether_the_server_is_trusted(
    host, url, monkeypatch
):
    checked = f"{url}?sslrootcert=system"
    with pytest.raises(SetupError, match="certificate"):
        await is_encrypted(checked)
    monkeypatch.setenv("SSL_CERT_FILE", str(host.folder / "data" / "server.crt"))
    assert await is_encrypted(checked)
    with pytest.raises(SetupError, match="not valid for 'localhost'"):
        await is_encrypted(checked.replace("127.0.0.1", "localhost") + "&sslmode=require")


async def test_a_jdbc_url_that_asks_for_ssl_checks_the_certificate_and_the_name(host, url):
    jdbc = f"jdbc:{url}?ssl=true&sslrootcert={host.folder / 'data' / 'server.crt'}"
    assert await is_encrypted(jdbc)
    with pytest.raises(SetupError, match="not valid for 'localhost'"):
        await is_encrypted(jdbc.replace("127.0.0.1", "localhost"))


async def test_a_socket_in_the_query_is_used_whatever_its_name_and_the_host(host, url):
    named = f"{url}?host={host.folder}/proj:reg:inst"
    assert await answer(named, "SELECT inet_client_addr() IS NULL")


async def test_a_silent_host_is_passed_over(url):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        both = url.replace("@", f"@127.0.0.1:{silent.getsockname()[1]},") + "?connect_timeout=1"
        assert await answer(both, "SELECT 1") == 1


async def test_the_servers_time_limits_do_not_end_a_migration_or_a_copy(host, url):
    names = "SELECT name FROM pg_settings WHERE name ~ '(statement|transaction|lock)_(.*_)?timeout'"
    limits = {name for (name,) in ask(url, names)} - {"deadlock_timeout"}
    strict = url + "?" + "&".join(f"{name}=1000" for name in limits)
    async with upkeep.snapshot(Connector(parse(strict, "the URL"))) as link:
        assert {await link.raw.fetchval(f"SHOW {name}") for name in limits} == {"0"}
        await link.raw.execute("SELECT pg_sleep(1.1)")


@pytest.mark.parametrize(
    ("option", "named"),
    [
        ("channel_binding=require", "channel_binding"),
        ("gssencmode=require", "gssencmode"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("sslmode=always", "sslmode"),
        ("connect_timeout=soon", "connect_timeout"),
        ("sslmod=require", "sslmod"),
    ],
)
async def test_an_option_that_cannot_be_met_is_refused_by_name(url, option, named):
    with pytest.raises(SetupError, match=named) as refused:
        await database_at(f"{url.replace('hall@', 'hall:s3cret@')}?{option}").migrate()
    assert "s3cret" not in str(refused.value)


@pytest.mark.parametrize("rest", ["me:s3/cret@127.0.0.1/db", "127.0.0.1:99999/db", "[::1/db"])
def test_a_broken_url_is_not_quoted(rest):
    with pytest.raises(SetupError, match="not a valid PostgreSQL URL") as refused:
        database_at(f"postgresql://{rest}")
    assert "s3" not in str(refused.value)


async def test_a_latin1_database_is_refused_with_the_reason(host):
    with pytest.raises(SetupError, match=r"encoding is LATIN1.*UTF8"):
        await database_at(host.new_database("ENCODING LATIN1 TEMPLATE template0")).migrate()


async def test_a_database_with_no_encoding_holds_any_name(host):
    async with open_site(host.new_database("ENCODING SQL_ASCII TEMPLATE template0")) as site:
        guest = await site.guest("Zoë 🎲")
        await play_out(await guest.create(THREE_DICE), guest)
        [entry] = ok(await guest.get("/v1/leaderboards/three_dice"))["items"]
        assert "Zoë 🎲" in entry.values()


async def test_an_extensions_table_is_not_another_programs(host):
    url = host.new_database()
    ask(url, "CREATE EXTENSION citext", "CREATE TABLE spatial_ref_sys (srid int)")
    with pytest.raises(SetupError, match="another program's"):
        await database_at(url).migrate()
    ask(url, "ALTER EXTENSION citext ADD TABLE spatial_ref_sys")
    assert await answer(url, "SELECT count(*) FROM users") == 0


async def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs SQLite 3\.35 or newer"):
        await database_at(f"sqlite:///{tmp_path}/dicehall.db").migrate()
    assert list(tmp_path.iterdir()) == []
