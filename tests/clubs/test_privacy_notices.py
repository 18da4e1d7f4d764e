import pytest

from domain.clubs import privacy_notices
from domain.moderation import club_powers
from domain.storage.connect import database_at
from tests.support.client import ok
from tests.support.clubs import at_club, found, remove
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def set_private(owner, club, private):
    ok(await owner.request("PATCH", at_club(club), json={"private_results": private}))


async def test_members_are_told_once_when_private_results_changes(site, alice, bob, monkeypatch):
    monkeypatch.setattr(privacy_notices, "TOLD_A_STEP", 2)
    members = [await site.guest() for _ in range(5)]
    club = await found(alice, bob, *members)
    ok(await remove(bob, club, bob), 204)
    await set_private(alice, club, True)
    assert await members[0].every("/v1/me/notices") == []

    for private in (False, True):
        await set_private(alice, club, private)
    await privacy_notices.finish_all(site.db)
    for member in members:
        [notice] = await member.every("/v1/me/notices")
        assert notice["type"] == "club_privacy_changed"
        assert notice["club_id"] == club["id"]
    for untold in (alice, bob):
        assert await untold.every("/v1/me/notices") == []


async def test_notices_that_a_stop_cut_short_are_left_by_the_next_server(database_url, monkeypatch):
    monkeypatch.setattr(privacy_notices, "TOLD_A_STEP", 2)
    async with open_site(database_url) as site:
        owner, *members = [await site.guest() for _ in range(5)]
        club = await found(owner, *members)
    db = database_at(database_url, site.clock)
    async with db.connected():
        await db.write(club_powers.change, owner.id, club["id"], quotas=True, private_results=False)
    async with open_site(database_url, clock=site.clock) as site:
        await privacy_notices.finish_all(site.db)
        for member in members:
            member.http = site.http
            assert len(await member.every("/v1/me/notices")) == 1


async def test_a_members_open_page_is_told(alice, bob):
    club = await found(alice, bob)
    async with bob.own_stream() as stream:
        await stream.opening()
        await set_private(alice, club, False)
        assert await stream.named() == ("player", {"user_id": bob.id})
