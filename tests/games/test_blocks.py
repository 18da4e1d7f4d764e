import asyncio

import pytest

from tests.support.client import faulty_fields, ok, online, play_out, race, refusal, seated
from tests.support.clubs import moderate, promote

pytestmark = pytest.mark.anyio


async def block(player, other):
    assert (await player.request("PUT", f"/v1/me/blocks/{other.id}")).is_success


async def test_a_blocked_accounts_challenges_look_sent_and_never_arrive(alice, bob):
    played = await play_out(await seated(online(), alice, bob), alice, bob)
    earlier = await bob.create(online(invite=[alice.id]))
    async with alice.own_stream() as stream:
        assert len(await stream.opening()) == 1
        await block(alice, bob)
        assert await stream.named() == ("gone", {"game_id": earlier["id"]})
        assert (await bob.create(online(invite=[alice.id])))["invited"] == [alice.id]
        own = await alice.create(race())
        assert (await stream.until())[1] == own
    ok(await bob.act(played, "rematch"))
    assert await alice.every("/v1/games", invited=True) == []
    ok(await alice.request("DELETE", f"/v1/me/blocks/{bob.id}"), 204)
    assert await alice.every("/v1/games", invited=True) == []
    assert (await bob.fresh(earlier))["invited"] == [alice.id]
    later = await bob.create(online(invite=[alice.id]))
    assert [each["id"] for each in await alice.every("/v1/games", invited=True)] == [later["id"]]


async def test_a_blocked_account_hears_what_a_latecomer_to_a_private_game_would(alice, bob, carol):
    async def heard_of(game):
        by_id, by_code = f"/v1/games/{game['id']}", f"/v1/invites/{game['invite_code']}"
        replies = [await bob.get(path) for path in (by_id, by_code)]
        replies += [await bob.post(f"{path}/join") for path in (by_id, by_code)]
        return [reply.json() for reply in replies]

    as_a_latecomer = await heard_of(await seated(online(), alice, carol))
    assert [problem["status"] for problem in as_a_latecomer] == [404, 409, 404, 409]
    await block(alice, bob)
    assert await heard_of(await alice.create(online(visibility="public"))) == as_a_latecomer


@pytest.mark.parametrize("blocker", [0, 1])
async def test_two_with_a_block_between_them_are_never_matched(alice, bob, carol, blocker):
    await block(*[(alice, bob), (bob, alice)][blocker])
    games = [ok(await p.post("/v1/lobby/quick", race(players=3))) for p in (carol, alice, bob)]
    assert games[0]["id"] == games[1]["id"] != games[2]["id"]


async def test_a_blocked_accounts_chat_is_empty_for_the_blocker_alone(alice, bob, carol):
    game = await seated(online(players=3), alice, bob, carol)
    await block(alice, bob)
    async with alice.stream(game) as one, alice.own_stream() as own, carol.stream(game) as other:
        await asyncio.gather(one.burst(), own.opening(), other.burst())
        said = ok(await bob.act(game, "chat", text="Rude"), 201)
        hushed = {**said, "text": "", "message": "Bob: "}
        assert (await one.burst())[0] == (await own.until())[0] == [hushed]
        assert (await other.burst())[0] == [said]
    assert [(await each.events(game))[-1] for each in (alice, bob)] == [hushed, said]


async def test_a_muted_account_plays_but_neither_chats_nor_names_seats(site, alice, bob):
    await moderate(await promote(site, alice), bob, muted=True)
    game = await bob.create(race())
    assert refusal(await bob.act(game, "chat", text="Hi")) == (403, "muted")
    assert refusal(await bob.post("/v1/games", race(names=["Rude"]))) == (403, "muted")
    ok(await bob.act(game, "turn"))


@pytest.mark.parametrize("blocker", [0, 1])
async def test_neither_is_shown_or_let_into_a_lobby_that_seats_the_other(
    site, alice, bob, carol, blocker
):
    await block(*[(alice, bob), (bob, alice)][blocker])
    public = online(players=3, visibility="public")
    hosted, joined = await alice.create(public), await seated(public, carol, alice)
    others = await carol.create(public)
    assert [game["id"] for game in await bob.every("/v1/lobby")] == [others["id"]]
    assert len(await carol.every("/v1/lobby")) == 3
    for game in (hosted, joined):
        assert refusal(await bob.look(game)) == (404, "not_found")
        assert refusal(await bob.act(game, "join")) == (404, "not_found")
        assert refusal(await bob.get(f"/v1/invites/{game['invite_code']}"))[0] == 409


async def test_the_blocker_cannot_challenge_and_a_rematch_leaves_out_the_seat(alice, bob, carol):
    people = alice, bob, carol
    game = await play_out(await seated(online(1, 3), *people), *people)
    await block(alice, bob)
    assert faulty_fields(await alice.post("/v1/games", online(invite=[bob.id]))) == ["invite"]
    offer = ok(await bob.act(game, "rematch"))
    assert refusal(await alice.look(offer)) == (404, "not_found")
    again = ok(await alice.act(game, "rematch"))
    assert (again["players"], again["invited"]) == (2, [carol.id])
    assert await bob.every("/v1/games", invited=True) == []
    assert ok(await carol.act(game, "rematch"))["status"] == "active"


async def test_a_block_parts_two_who_already_share_a_lobby(alice, bob, carol):
    hosted = await seated(online(players=4), alice, bob, carol)
    joined = await seated(online(players=4), carol, bob, alice)
    await block(alice, bob)
    for game, staying in ((hosted, [alice, carol]), (joined, [carol, bob])):
        seats = (await carol.fresh(game))["seats"]
        assert [seat["user_id"] for seat in seats] == [each.id for each in staying]
