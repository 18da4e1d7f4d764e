"""PostgreSQL is put back to an earlier time, from a dump or from a copy of its files."""

import asyncio
import subprocess

import asyncpg
import pytest
from sqlalchemy import delete

from domain.errors import Unavailable
from domain.storage.connect import database_at
from domain.storage.postgres.notifications import Relay
from domain.storage.tables import SecretRow
from tests.process.failures import is_ranked, node, ranked_game, take_turn
from tests.process.patience import eventually
from tests.support.clubs import App, by_key
from tests.support.dumps import pg_dump, psql
from tests.support.postgres import Postgres, ask

pytestmark = pytest.mark.anyio


@pytest.fixture
def url(postgres):
    url = postgres.migrated_database()
    yield url
    postgres.drop_database(url)


def put(tx, name):
    tx.session.add(SecretRow(name=name, value=""))


async def test_a_restored_dump_unranks_its_games_once_and_a_restart_does_not(
    postgres_programs, url
):
    async with node(url) as site:
        game, (player, _) = await ranked_game(site)
        app = await App.of(player)
    dump = pg_dump(postgres_programs, url, "--clean")
    async with node(url) as site:
        assert await is_ranked(game, player.through(site.http))
    psql(postgres_programs, url, dump)
    async with node(url) as site:
        assert not await is_ranked(game, player.through(site.http))
        assert (await by_key(site.http, app.key, "x")).status_code == 401
        later, (player, _) = await ranked_game(site)
    async with node(url) as site:
        assert await is_ranked(later, player.through(site.http))


async def test_a_dump_restored_under_open_connections_is_noticed_before_the_next_write(
    postgres_programs, url, monkeypatch
):
    async with node(url) as site:
        await ranked_game(site)
    # As for a node that is reconnecting, no NOTIFY arrives.
    monkeypatch.setattr(Relay, "send", lambda *_: None)
    first, second = database_at(url), database_at(url)
    async with first.connected(), second.connected():
        await first.write(put, "first, before")
        await second.write(put, "second, before")
        psql(postgres_programs, url, pg_dump(postgres_programs, url, "--clean"))
        assert ask(url, "SELECT ranked FROM games") == [(True,)]
        await first.write(put, "first")
        assert ask(url, "SELECT ranked FROM games") == [(False,)]
        await second.write(put, "second")
        assert first.bus.times_gone_back == second.bus.times_gone_back == 1
        assert ask(url, "SELECT value FROM secrets WHERE name = 'lineage_setbacks'") == [("1",)]


async def test_nothing_is_written_while_a_restore_is_under_way(postgres_programs, url):
    db = database_at(url)
    async with db.connected():
        await db.write(put, "before")
        *first, rest = (
            pg_dump(postgres_programs, url, f"--section={section}")
            for section in ("pre-data", "data", "post-data")
        )
        ask(url, "DROP SCHEMA public CASCADE", "CREATE SCHEMA public")
        for part in first:
            psql(postgres_programs, url, part)
            with pytest.raises(Unavailable):
                await db.write(put, "during")
        psql(postgres_programs, url, rest)
        await db.write(put, "after")
        assert db.bus.times_gone_back == 1


async def test_a_running_node_notices_that_a_snapshot_of_the_disk_was_put_back(postgres_programs):
    with Postgres(postgres_programs, fsync="off") as server:
        data, snapshot = server.folder / "data", server.folder / "snapshot"
        async with node(server.new_database()) as site:
            game, players = await ranked_game(site)
            app = await App.of(players[0])
            server.stop()
            subprocess.run(["cp", "-a", data, snapshot], check=True)
            server.start()
            assert (await take_turn(game, players))["ranked"]
            server.stop()
            data.rename(server.folder / "later")
            snapshot.rename(data)
            server.start()
            assert not await is_ranked(game, players[0])
            assert (await by_key(site.http, app.key, "x")).status_code == 401


async def test_a_crash_after_a_write_that_changed_nothing_is_no_restore(postgres_programs):
    """As when two nodes clear a dead one away. PostgreSQL may commit the loser in memory alone."""
    waiting = "SELECT EXISTS (SELECT FROM pg_locks WHERE NOT granted)"
    with Postgres(postgres_programs, fsync="off", wal_writer_delay="10s") as server:
        url = server.new_database()
        await (db := database_at(url)).migrate()
        async with db.connected():
            await db.write(put, "contested")
            winner = await asyncpg.connect(url)
            async with winner.transaction():
                await winner.execute("DELETE FROM secrets WHERE name = 'contested'")
                again = delete(SecretRow).filter_by(name="contested")
                loser = asyncio.create_task(db.write(lambda tx: tx.session.exec(again).rowcount))
                await eventually(lambda: winner.fetchval(waiting))
            assert await loser == 0
            await winner.close()
            server.crash()
            server.start()
            await db.write(put, "after")
            assert db.bus.times_gone_back == 0


async def test_a_server_that_hides_its_wal_still_has_its_restores_noticed(postgres_programs, url):
    owner = f"owner_of_{url.rpartition('/')[2]}"
    names = "'pg_current_wal_insert_lsn', 'pg_logical_emit_message'"
    hidden = ask(url, f"SELECT oid::regprocedure::text FROM pg_proc WHERE proname IN ({names})")
    grants = (
        f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {owner}",
        *(f"REVOKE ALL ON FUNCTION {function} FROM PUBLIC" for (function,) in hidden),
    )
    ask(url, f"CREATE ROLE {owner} LOGIN", *grants)
    db = database_at(url.replace("hall@", f"{owner}@"))
    async with db.connected():
        await db.write(put, "before")
        dump = pg_dump(postgres_programs, url, "--clean", "--table=secrets")
        psql(postgres_programs, url, dump)
        await db.write(put, "after")
        assert db.bus.times_gone_back == 1
