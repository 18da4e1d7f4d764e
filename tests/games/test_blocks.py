import asyncio

import pytest

from tests.support.client import ok, online, play_out, race, refusal, seated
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


async def test_a_blocked_account_hears_what_a_latecomer_would(alice, bob, carol, site):
    await block(alice, bob)
    game = await alice.create(online(visibility="public"))
    paths = f"/v1/games/{game['id']}/join", f"/v1/invites/{game['invite_code']}/join"
    refused = [await bob.post(path) for path in paths]
    assert refusal(refused[0]) == (409, "game_not_open")
    ok(await carol.act(game, "join"))
    late = await site.guest()
    assert [each.json() for each in refused] == [(await late.post(path)).json() for path in paths]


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
