"""A request and any node's job may clear away the same thing, and the first to return ends that."""

import asyncio

import pytest

from domain.cleanup import account_cleanup, club_closing
from domain.players import deletion
from domain.storage.tables.clubs import ClubRow
from tests.support.client import ok, sign_in
from tests.support.clubs import App, at_club
from tests.support.hoards import keys_left, stored_keys
from tests.support.releases import old_database
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

RIVALS = 4


async def test_nobody_finishes_a_deletion_while_some_of_its_data_is_left(site, alice):
    async def left_after_finishing():
        await account_cleanup.finish(site.db, alice.id)
        return await site.db.read(keys_left, alice.id)

    await stored_keys(site, alice.id, 5000)
    await site.db.write(deletion.begin, alice.id)
    assert await asyncio.gather(*(left_after_finishing() for _ in range(RIVALS))) == [0] * RIVALS


async def test_a_closed_club_is_not_forgotten_while_some_of_its_receipts_are_left(site, alice):
    club = (await App.of(alice)).club
    club_id = club["id"]
    await stored_keys(site, club_id, 5000)
    ok(await alice.request("DELETE", at_club(club)), 204)
    while await site.db.read(lambda tx: tx.session.get(ClubRow, club_id)):
        await asyncio.gather(*(club_closing.clear_slice(site.db, club_id) for _ in range(RIVALS)))
    assert await site.db.read(keys_left, club_id) == 0


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
async def test_an_upgrade_erases_what_an_earlier_deletion_left(request, engine):
    gone_id = "0" * 32
    half_erased = (
        "INSERT INTO users (id, username, display_name, dice_skin, deleted, created_at)"
        f" SELECT '{gone_id}', '', 'Deleted', dice_skin, true, created_at FROM users LIMIT 1;"
        "INSERT INTO receipts (user_id, key, fingerprint, game_id, first_event, last_event,"
        f" created_at) SELECT '{gone_id}', key, fingerprint, game_id, 1, 1, created_at"
        " FROM receipts WHERE key = 'stored-key';"
    )
    async with open_site(*old_database(request, "1.2.0", engine, half_erased)) as site:
        ada = ok(await sign_in(site.http, "ada"))["user"]
        await account_cleanup.finish_all(site.db)
        assert await site.db.read(keys_left, gone_id) == 0
        assert await site.db.read(keys_left, ada["id"]) > 0
