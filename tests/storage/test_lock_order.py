"""What changes while a use case waits for a lock must not make it take another out of order."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg
import pytest

from domain.players import account_rows
from tests.process.patience import eventually
from tests.support.client import ok
from tests.support.clubs import (
    announce,
    at_tournament,
    by_key,
    found,
    in_play,
    new_key,
    once,
)
from tests.support.lock_order import lock_order_faults
from tests.support.site import open_site

pytestmark = [
    pytest.mark.anyio,
    pytest.mark.parametrize("database_url", ["postgres"], indirect=True),
]

WAITING = "SELECT count(*) FROM pg_locks WHERE NOT granted AND pid = ANY($1)"
OURS = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
BAN = "UPDATE users SET banned = true WHERE id = $1"


@asynccontextmanager
async def connected(url):
    connection = await asyncpg.connect(url)
    try:
        yield connection
    finally:
        await connection.close()


async def held_up_by(url, statement, row_id, *requests):
    """Their replies, when all have had to wait for `statement` to be committed."""
    async with connected(url) as holder, connected(url) as onlooker:

        async def all_wait():
            ours = [row["pid"] for row in await onlooker.fetch(OURS)]
            return await onlooker.fetchval(WAITING, ours) >= len(requests)

        async with holder.transaction():
            await holder.execute(statement, row_id)
            replies = asyncio.gather(*requests)
            await eventually(all_wait)
        return await replies


async def test_first_sign_ins_that_queue_for_their_club_share_one_account(
    site, database_url, alice
):
    club = await found(alice)
    key = await new_key(alice, club)
    lock = "SELECT FROM clubs WHERE id = $1 FOR NO KEY UPDATE"
    sign_ins = (by_key(site.http, key, "dana") for _ in range(4))
    replies = await held_up_by(database_url, lock, club["id"], *sign_ins)
    assert len({ok(reply)["user"]["id"] for reply in replies}) == 1


async def test_an_entrant_banned_during_the_draw_gets_no_game(site, database_url, alice):
    banned, *others = [await site.guest() for _ in range(4)]
    tournament = await announce(alice, banned, *others)
    start = alice.post(at_tournament(tournament, "/start"))
    [reply] = await held_up_by(database_url, BAN, banned.id, start)
    assert ok(reply)["status"] == "active"
    [match] = in_play(await once(alice, tournament, in_play))
    assert banned.id not in match["user_ids"]


async def test_the_watcher_notices_a_lock_out_of_order(database_url):
    def lock_in_turn(tx, *user_ids):
        for user_id in user_ids:
            account_rows.try_lock(tx, user_id)

    with lock_order_faults() as faults:
        async with open_site(database_url) as site:
            alice, bob = await site.guest(), await site.guest()
            await site.db.write(lock_in_turn, alice.id, bob.id, alice.id)
            assert not faults
            await site.db.write(lock_in_turn, bob.id, alice.id)
    assert faults == ["a row of users was locked after one of users"]
