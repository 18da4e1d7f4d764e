import asyncio

import pytest

from domain.errors import NotFound
from domain.games.lobby import seating
from tests.support.client import (
    THREE_DICE,
    ok,
    online,
    play_out,
    refusal,
    seated,
    statuses,
    to_move,
    types,
)
from tests.support.clubs import found

pytestmark = pytest.mark.anyio


def names(game):
    return {seat["seat"]: seat["name"] for seat in game["seats"]}


async def test_a_public_lobby_is_listed_until_it_fills_and_starts(alice, bob, carol):
    game = await alice.create(online(players=3, bots=1, visibility="public"))
    assert (game["status"], game["turn_seconds"], game["ranked"]) == ("waiting", 60, False)
    assert (game["order"], game["current_seat"], game["deadline"]) == (None, None, None)
    assert [(seat["seat"], seat["rank"]) for seat in game["seats"]] == [(1, None), (3, None)]
    assert await bob.every("/v1/lobby") == [game | {"invite_code": None}]
    assert refusal(await alice.act(game, "turn")) == (409, "game_not_active")

    game = ok(await bob.act(game, "join"))
    assert (game["status"], names(game)) == ("active", {1: "Alice", 2: "Bob", 3: "Pip"})
    assert types(await bob.events(game)) == ["created", "joined", "started"]
    assert ok(await bob.act(game, "join")) == game
    assert await carol.every("/v1/lobby") == []
    assert refusal(await carol.act(game, "join")) == (409, "game_not_open")


async def test_an_invite_code_shows_and_joins_a_private_game_however_it_is_typed(alice, bob, carol):
    game = await alice.create(online())
    code = game["invite_code"]
    typed = f" {code[:4].lower()} - {code[4:]}"
    assert ok(await bob.get(f"/v1/invites/{typed}")) == game | {"invite_code": None}
    assert ok(await bob.post(f"/v1/invites/{typed}/join"))["invite_code"] == code
    ok(await bob.post(f"/v1/invites/{code}/join"))
    assert refusal(await carol.get(f"/v1/invites/{code}")) == (409, "game_not_open")
    assert refusal(await carol.post(f"/v1/invites/{code}/join")) == (409, "game_not_open")


async def test_twenty_accounts_racing_for_three_seats_seat_exactly_three(site, alice):
    game = await alice.create(online(players=4, visibility="public"))
    crowd = [await site.guest() for _ in range(20)]
    replies = await asyncio.gather(*(player.act(game, "join") for player in crowd))
    assert statuses(replies) == {200: 3, 409: 17}
    winners = {player.id for player, reply in zip(crowd, replies, strict=True) if reply.is_success}
    assert {seat["user_id"] for seat in (await alice.fresh(game))["seats"]} == winners | {alice.id}
    assert types(await alice.events(game)) == ["created", *["joined"] * 3, "started"]


async def test_the_host_passes_on_a_freed_seat_is_reused_and_an_empty_lobby_ends(alice, bob, carol):
    game = await seated(online(players=4, visibility="public"), alice, bob)
    ok(await alice.act(game, "leave"), 204)
    assert await alice.every("/v1/games") == []
    game = ok(await carol.act(game, "join"))
    assert (game["host_id"], names(game)) == (bob.id, {1: "Carol", 2: "Bob"})
    for player in (bob, carol):
        ok(await player.act(game, "leave"), 204)
    assert (await alice.fresh(game))["status"] == "cancelled"
    assert [event["message"] for event in await alice.events(game)][1:3] == [
        "Bob joined the game.",
        "Alice left the game.",
    ]


async def test_an_early_start_renumbers_the_seats_with_bots_last(alice, bob, carol):
    game = await seated(online(players=7, bots=2), alice, bob, carol)
    assert refusal(await bob.act(game, "start")) == (403, "not_host")
    ok(await bob.act(game, "leave"), 204)
    game = ok(await alice.act(game, "start"))
    assert names(game) == {1: "Alice", 2: "Carol", 3: "Pip", 4: "Domino"}
    assert (game["players"], sorted(game["order"])) == (4, [1, 2, 3, 4])
    assert await carol.fresh(game) == game
    for action in ("start", "leave"):
        assert refusal(await alice.act(game, action)) == (409, "game_not_open")


async def test_a_host_cannot_start_alone(alice):
    game = await alice.create(online(players=4, bots=2))
    assert refusal(await alice.act(game, "start")) == (409, "illegal_action")


async def test_each_player_rolls_only_in_turn_and_finds_it_by_my_turn(alice, bob):
    game = await seated(online(), alice, bob)
    first = to_move(game, alice, bob)
    second = bob if first is alice else alice
    assert len(await first.every("/v1/games", my_turn=True)) == 1
    assert await second.every("/v1/games", my_turn=True) == []
    assert refusal(await second.act(game, "turn")) == (409, "not_your_turn")
    await second.verified_record(await play_out(game, alice, bob))


async def test_resigning_out_of_turn_keeps_the_deadline_and_the_last_seat_wins(
    site, alice, bob, carol
):
    players = [alice, bob, carol]
    game = await seated(online(players=3), *players)
    first, second, third = (players[seat - 1] for seat in game["order"])
    await site.wait(seconds=10)
    assert ok(await third.act(game, "resign"))["game"]["deadline"] == game["deadline"]
    assert refusal(await third.act(game, "resign")) == (409, "illegal_action")
    result = ok(await first.act(game, "resign"))
    assert types(result["events"]) == ["resigned", "completed", *["achievement"] * 2, "game_over"]
    rankings = (await second.verified_record(game))["rankings"]
    assert [each["seat"] for each in rankings] == [game["order"][index] for index in (1, 0, 2)]


async def test_rematches_asked_at_once_make_one_game(alice, bob, carol):
    players = [alice, bob, carol]
    game = await seated(online(25, 3, turn_seconds=20), *players)
    assert refusal(await alice.act(game, "rematch")) == (409, "game_not_finished")
    await play_out(game, *players)
    replies = await asyncio.gather(*(player.act(game, "rematch") for player in players * 4))
    assert {ok(reply)["id"] for reply in replies} == {(await alice.fresh(game))["rematch_id"]}
    rematch = await alice.fresh(replies[0].json())
    assert (rematch["status"], rematch["rules"], rematch["turn_seconds"]) == (
        "active",
        game["rules"],
        20,
    )
    assert rematch["commitment"] != game["commitment"]
    assert types(await alice.events(game)).count("rematch") == 1


async def test_a_rematch_is_kept_for_its_players_and_replaced_if_cancelled(alice, bob, carol):
    game = await seated(online(visibility="public"), alice, bob)
    ok(await alice.act(game, "resign"))
    rematch = ok(await alice.act(game, "rematch"))
    assert await carol.every("/v1/lobby") == []
    for path in (f"games/{rematch['id']}", f"invites/{rematch['invite_code']}"):
        assert refusal(await carol.post(f"/v1/{path}/join")) == (409, "game_not_open")
    ok(await alice.act(rematch, "leave"), 204)
    second = ok(await bob.act(game, "rematch"))
    assert (await alice.fresh(game))["rematch_id"] == second["id"] != rematch["id"]
    assert ok(await alice.act(second, "join"))["status"] == "active"


async def test_a_local_rematch_starts_at_once(alice):
    game = await play_out(await alice.create(THREE_DICE), alice)
    rematch = ok(await alice.act(game, "rematch"))
    assert (rematch["status"], rematch["kind"]) == ("active", "three_dice")
    assert ok(await alice.act(game, "rematch")) == rematch


async def test_an_invite_names_its_host_and_kind_to_someone_with_no_account(site):
    game = await (await site.guest("Ada")).create(online())
    card = await site.http.get(f"/v1/invites/{game['invite_code'].lower()}/card")
    assert ok(card) == {"kind": "race", "host_name": "Ada"}


async def test_no_other_code_tells_a_stranger_anything(site, alice, bob):
    unknown = await site.http.get("/v1/invites/AAAAAAAA/card")
    assert refusal(unknown) == (404, "not_found")
    for game in (
        await alice.create(online(club_id=(await found(alice))["id"])),
        await alice.create(online(invite=[bob.id])),
    ):
        card = await site.http.get(f"/v1/invites/{game['invite_code']}/card")
        assert card.json() == unknown.json()

    game = await alice.create(online())
    with pytest.raises(NotFound):
        await site.db.read(seating.invite_card, game["invite_code"], "closed")
    ok(await bob.post(f"/v1/invites/{game['invite_code']}/join"))
    assert (await site.http.get(f"/v1/invites/{game['invite_code']}/card")).json() == unknown.json()
