import pytest

from domain.clubs import roster
from tests.support.client import ok
from tests.support.clubs import at_club, found, remove

pytestmark = pytest.mark.anyio


async def set_private(owner, club, private):
    ok(await owner.request("PATCH", at_club(club), json={"private_results": private}))


async def test_members_are_told_once_when_private_results_changes(site, alice, bob, monkeypatch):
    monkeypatch.setattr(roster, "TOLD_A_STEP", 2)
    members = [await site.guest() for _ in range(5)]
    club = await found(alice, bob, *members)
    ok(await remove(bob, club, bob), 204)
    await set_private(alice, club, True)
    assert await members[0].every("/v1/me/notices") == []

    for private in (False, True):
        await set_private(alice, club, private)
    for member in members:
        [notice] = await member.every("/v1/me/notices")
        assert notice["type"] == "club_privacy_changed"
        assert notice["club_id"] == club["id"]
    for untold in (alice, bob):
        assert await untold.every("/v1/me/notices") == []


async def test_a_members_open_page_is_told(alice, bob):
    club = await found(alice, bob)
    async with bob.own_stream() as stream:
        await stream.opening()
        await set_private(alice, club, False)
        assert await stream.named() == ("player", {"user_id": bob.id})
