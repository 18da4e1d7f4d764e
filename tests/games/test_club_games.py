import asyncio

import pytest

from tests.support.client import faulty_fields, ok, online, play_out, refusal, seated
from tests.support.clubs import found, remove

pytestmark = pytest.mark.anyio

NOT_FOUND = (404, "not_found")


async def test_public_means_to_members_and_the_owner_may_always_watch(site, alice, bob, carol):
    club, outsider = await found(alice, bob, carol), await site.guest()
    private = await bob.create(online(club_id=club["id"]))
    public = await bob.create(online(club_id=club["id"], visibility="public"))
    seen = [
        [(await player.look(game)).status_code for game in (private, public)]
        for player in (alice, carol, outsider)
    ]
    assert seen == [[200, 200], [404, 200], [404, 404]]
    assert await carol.every("/v1/lobby", club_id=club["id"]) == [await carol.fresh(public)]
    assert await carol.every("/v1/lobby") == []
    for refused in (
        await outsider.get("/v1/lobby", club_id=club["id"]),
        await outsider.get(f"/v1/invites/{public['invite_code']}"),
        await outsider.post(f"/v1/invites/{private['invite_code']}/join"),
        await outsider.post("/v1/games", online(club_id=club["id"])),
        await outsider.post("/v1/games", online(club_id=club["id"], invite=[bob.id])),
        await outsider.post("/v1/lobby/quick", {"kind": "race", "club_id": club["id"]}),
    ):
        assert refusal(refused) == NOT_FOUND
    challenge = online(club_id=club["id"], invite=[outsider.id])
    assert faulty_fields(await bob.post("/v1/games", challenge)) == ["invite"]


async def test_a_quick_match_stays_within_its_club(alice, bob, carol):
    inside = {"kind": "race", "club_id": (await found(alice, bob, carol))["id"]}
    asked = ((alice, inside), (bob, {"kind": "race"}), (carol, inside))
    ids = [ok(await player.post("/v1/lobby/quick", body))["id"] for player, body in asked]
    assert ids[0] == ids[2] != ids[1]


async def test_a_removed_member_stops_watching_at_once_and_keeps_their_own(site, alice, bob, carol):
    club = await found(alice, bob, carol)
    settings = online(club_id=club["id"], visibility="public")
    watched, own = await seated(settings, alice, bob), await seated(settings, alice, carol)
    challenge = await alice.create(settings | {"invite": [carol.id]})
    async with carol.stream(watched) as stream, carol.own_stream() as mine, asyncio.timeout(14):
        await asyncio.gather(stream.burst(), mine.opening())
        poll = asyncio.ensure_future(carol.look(watched, "/events", after=9, wait=30))
        await site.until_waiting(watched["id"], 2)
        ok(await remove(alice, club, carol), 204)
        assert await stream.next() is None
        assert refusal(await poll) == NOT_FOUND
        told = dict([await mine.named(), await mine.named()])
        assert told == {"gone": {"game_id": challenge["id"]}, "player": {"user_id": carol.id}}
    await carol.verified_record(await play_out(own, alice, carol))
    assert refusal(await carol.act(own, "rematch")) == NOT_FOUND
    assert refusal(await alice.act(own, "rematch")) == (409, "game_not_open")
    assert await carol.every("/v1/games", invited=True) == []
    assert refusal(await carol.act(own, "rematch")) == NOT_FOUND
