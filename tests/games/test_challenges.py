import pytest

from tests.moderation.steps import new_admin
from tests.support.client import (
    THREE_DICE,
    faulty_fields,
    ok,
    online,
    play_out,
    race,
    refusal,
    seated,
    sign_in,
    types,
)

pytestmark = pytest.mark.anyio


async def invitations(player):
    return [game["id"] for game in await player.every("/v1/games", invited=True)]


async def test_a_challenge_keeps_its_seats_for_those_invited(alice, bob, carol):
    game = await alice.create(online(invite=[bob.id, bob.id], visibility="public"))
    assert game["invited"] == [bob.id]
    assert [await invitations(each) for each in (alice, bob, carol)] == [[], [game["id"]], []]
    assert await carol.every("/v1/lobby") == await bob.every("/v1/games") == []
    assert refusal(await carol.act(game, "join")) == (409, "game_not_open")
    assert refusal(await carol.act(game, "decline")) == (409, "game_not_open")
    assert ok(await bob.act(game, "join"))["status"] == "active"
    assert await invitations(bob) == []
    assert refusal(await bob.act(game, "decline")) == (409, "game_not_open")


async def test_a_lobby_is_cancelled_when_too_many_decline(alice, bob, carol):
    game = await alice.create(online(players=3, invite=[bob.id, carol.id]))
    for _ in range(2):
        ok(await bob.act(game, "decline"), 204)
    waiting = await alice.fresh(game)
    assert (waiting["invited"], waiting["declined"]) == ([carol.id], [bob.id])
    assert await invitations(bob) == []
    assert refusal(await bob.act(game, "join")) == (409, "game_not_open")
    ok(await carol.act(game, "join"))
    ok(await carol.act(game, "decline"), 204)
    log = await alice.events(game)
    assert types(log) == ["created", "declined", "joined", "left", "declined", "cancelled"]
    assert log[1]["message"] == "Bob declined to play."


async def test_a_rematch_is_an_invitation_that_can_be_declined(alice, bob):
    game = await play_out(await seated(online(), alice, bob), alice, bob)
    again = ok(await alice.act(game, "rematch"))
    assert await invitations(bob) == [again["id"]]
    ok(await bob.act(again, "decline"), 204)
    assert (await alice.fresh(again))["status"] == "cancelled"


async def test_an_invitation_ends_on_leaving_and_lapses_with_its_lobby(site, alice, bob, carol):
    game = await alice.create(online(players=3, invite=[bob.id, carol.id]))
    ok(await bob.act(game, "join"))
    ok(await bob.act(game, "leave"), 204)
    assert [await invitations(each) for each in (bob, carol)] == [[], [game["id"]]]
    assert (await alice.fresh(game))["invited"] == [carol.id]
    await site.wait(carol, days=1)
    assert await invitations(carol) == []


async def test_any_player_may_start_once_all_have_answered(alice, bob, carol):
    game = await alice.create(online(players=3, invite=[bob.id, carol.id]))
    ok(await bob.act(game, "join"))
    assert refusal(await bob.act(game, "start")) == (403, "not_host")
    ok(await carol.act(game, "decline"), 204)
    assert ok(await bob.act(game, "start"))["status"] == "active"


async def test_a_code_and_a_username_are_read_as_people_paste_them(site, alice, bob):
    game = await alice.create(online())
    code = game["invite_code"]
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (f"{code}.", f'"{code}"', f"`{code}`", f"\u200b{code}", wide):
        assert ok(await bob.get(f"/v1/invites/{typed}"))["id"] == game["id"]
    ann = await site.register("ann")
    ok(await sign_in(site.http, "@Ann"))
    assert [each["id"] for each in await bob.every("/v1/users", username="@ann")] == [ann.id]
    found = await (await new_admin(site)).every("/v1/admin/users", q="@an")
    assert [each["id"] for each in found] == [ann.id]


async def test_what_cannot_be_a_challenge_or_a_name_is_refused_by_field(alice, bob):
    for field, settings in (
        ("invite", online(invite=[])),
        ("invite", online(invite=[alice.id])),
        ("invite", online(invite=["0" * 32])),
        ("invite.0", online(invite=["Bob"])),
        ("invite", race(invite=[bob.id])),
        ("names", online(names=["Ann"])),
        ("names", race(bots=1, names=["Ann", "Ben"])),
        ("names.1", race(names=["Ann", " "])),
        ("names.0", race(names=["A\x1b[2J"])),
    ):
        assert faulty_fields(await alice.post("/v1/games", settings)) == [field]
    assert await alice.every("/v1/games") == []


async def test_named_seats_are_named_everywhere_and_again_in_a_rematch(alice):
    game = await play_out(await alice.create(race(players=3, names=[" Ann ", "Bén"])), alice)
    names = ["Ann", "Bén", "Player-3"]
    assert [seat["name"] for seat in game["seats"]] == names
    assert {each["name"] for each in (await alice.verified_record(game))["rankings"]} == {*names}
    assert names[game["winner_seat"] - 1] in (await alice.events(game))[-1]["message"]
    assert [seat["name"] for seat in ok(await alice.act(game, "rematch"))["seats"]] == names
    assert (await alice.create({**THREE_DICE, "names": ["Ann"]}))["seats"][0]["name"] == "Ann"


async def test_the_host_kicks_a_player_for_good(alice, bob, carol):
    game = await seated(online(players=4), alice, bob, carol)
    assert refusal(await carol.act(game, "kick", user_id=bob.id)) == (403, "not_host")
    assert faulty_fields(await alice.act(game, "kick", user_id=alice.id)) == ["user_id"]
    assert refusal(await alice.act(game, "kick", user_id="nobody")) == (404, "not_found")
    for _ in range(2):
        ok(await alice.act(game, "kick", user_id=bob.id), 204)
    assert types(await alice.events(game)) == ["created", "joined", "joined", "left"]
    assert refusal(await bob.look(game)) == (404, "not_found")
    by_code = await bob.post(f"/v1/invites/{game['invite_code']}/join")
    assert refusal(by_code) == (409, "game_not_open")
    ok(await alice.act(game, "start"))
    assert refusal(await alice.act(game, "kick", user_id=carol.id)) == (409, "game_not_open")


@pytest.mark.parametrize("visibility", ["public", "private"])
async def test_the_code_of_a_game_in_play_points_to_it_only_if_it_can_be_watched(
    alice, bob, carol, visibility
):
    game = await seated(online(visibility=visibility), alice, bob)
    late = await carol.get(f"/v1/invites/{game['invite_code']}")
    assert refusal(late) == (409, "game_not_open")
    assert late.json().get("game_id") == (game["id"] if visibility == "public" else None)
