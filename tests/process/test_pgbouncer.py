"""Dicehall behind Debian's PgBouncer."""

import asyncio
from contextlib import ExitStack

import pytest
from sqlalchemy import text

from dicehall.engine.errors import SetupError
from domain.errors import Unavailable
from domain.runtime.messages import GameChanged
from domain.storage.connect import database_at
from tests.support.client import THREE_DICE, connect, guest, online, play_out, seated
from tests.support.pgbouncer import find_pgbouncer, pgbouncer
from tests.support.postgres import ask
from tests.support.site import open_site

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.skipif(not find_pgbouncer(), reason="PgBouncer is not installed"),
]

SETTINGS = """
SELECT current_setting('lock_timeout'), current_setting('idle_in_transaction_session_timeout'),
    current_setting('synchronous_commit'), (SELECT count(*) FROM pg_prepared_statements) > 0
"""


@pytest.fixture
def pooled(postgres):
    """Starts a PgBouncer with these settings, and gives the URL of a new database through it."""
    url = postgres.new_database()
    with ExitStack() as stack:

        def start(**settings):
            port = stack.enter_context(pgbouncer(postgres, **settings))
            return url.replace(f":{postgres.port}/", f":{port}/")

        yield start
    postgres.drop_database(url)


async def test_both_games_are_played_in_session_mode_and_another_node_follows(serve, pooled):
    url = pooled()
    async with connect(serve(database_url=url)) as http:
        alice, bob = await guest(http), await guest(http)
        await alice.verified_record(await play_out(await alice.create(THREE_DICE), alice))
        game = await seated(online(), alice, bob)
        other = database_at(url)
        with other.bus.subscribe(game["id"]) as subscription:
            async with other.connected():
                # It wakes everything once, when it starts to listen.
                assert await subscription.receive(30)
                game = await play_out(game, alice, bob)
                assert await subscription.receive(30) == [GameChanged(game["id"])]
        assert (await bob.verified_record(game))["rankings"]


async def test_both_timeouts_are_in_force_in_session_mode_and_gone_afterwards(pooled):
    url = pooled()
    async with open_site(url) as site:
        found = await site.db.write(lambda tx: tx.session.exec(text(SETTINGS)).one())
    assert tuple(found) == ("2s", "10s", "on", True)
    assert ask(url, SETTINGS) == [("0", "0", "on", False)]


async def test_a_node_is_not_woken_by_its_own_announcements(pooled):
    url = pooled()
    db, other = database_at(url), database_at(url)
    with db.bus.subscribe("mine", "theirs") as own, other.bus.subscribe("mine") as foreign:
        async with db.connected(), other.connected():
            await asyncio.gather(own.receive(30), foreign.receive(30))
            await db.write(lambda tx: tx.announce(GameChanged("mine")))
            assert await own.receive(30) == await foreign.receive(30) == [GameChanged("mine")]
            await other.write(lambda tx: tx.announce(GameChanged("theirs")))
            assert await own.receive(30) == [GameChanged("theirs")]


@pytest.mark.parametrize(
    "settings",
    [
        {"pool_mode": "transaction", "default_pool_size": 1},
        {"pool_mode": "transaction", "server_round_robin": 1},
        {"pool_mode": "statement", "default_pool_size": 1},
    ],
    ids=["transaction", "round robin", "statement"],
)
async def test_shared_sessions_are_refused_and_left_untouched(pooled, settings):
    url = pooled(**settings)
    # So that a pool that may grow has several sessions to hand round.
    await asyncio.gather(*(asyncio.to_thread(ask, url, "SELECT pg_sleep(0.05)") for _ in range(2)))
    with pytest.raises(SetupError, match="transaction or statement mode"):
        await database_at(url).migrate()
    unchecked = database_at(url)
    async with unchecked.connected():
        with pytest.raises(Unavailable):
            await unchecked.write(lambda tx: tx.announce(GameChanged("topic")))
    assert [ask(url, SETTINGS) for _ in range(3)] == [[("0", "0", "on", False)]] * 3
