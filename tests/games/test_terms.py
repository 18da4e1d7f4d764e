"""What a game counts for is fixed before it is played."""

import pytest

from tests.support.client import PIG, THREE_DICE, contested, ok, online, play_out, race, seated
from tests.support.clubs import (
    App,
    announce,
    at_club,
    at_tournament,
    found,
    in_play,
    promote,
    standings,
)

pytestmark = pytest.mark.anyio


async def set_private(owner, club, private):
    ok(await owner.request("PATCH", at_club(club), json={"private_results": private}))


async def pig_rating(player):
    return (await player.me())["ratings"]["pig"]["rating"]


async def test_an_owner_cannot_erase_a_rated_loss(alice, bob, carol):
    club = await found(alice, bob)
    await set_private(alice, club, False)
    game = await contested(PIG | {"club_id": club["id"]}, alice, bob)
    await set_private(alice, club, True)
    ended = ok(await alice.act(game, "resign"))["game"]
    assert ended["private_results"] is False
    assert [await pig_rating(alice), await pig_rating(bob)] == [1488, 1512]
    assert ok(await carol.get(f"/v1/users/{alice.id}"))["stats"]["pig"]["played"] == 1


async def test_a_game_that_opened_in_private_stays_so_and_so_does_its_rematch(alice, bob, carol):
    club = await found(alice, bob)
    lobby = await bob.create(online(club_id=club["id"]))
    await set_private(alice, club, False)
    assert ok(await carol.get(f"/v1/users/{bob.id}"))["display_name"] == "Private player"
    game = await play_out(ok(await alice.act(lobby, "join")), alice, bob)
    assert game["private_results"] is True
    assert await standings(carol, "race") == []
    assert ok(await bob.act(game, "rematch"))["private_results"] is True
    assert (await bob.create(online(club_id=club["id"])))["private_results"] is False


async def test_a_tournament_keeps_the_privacy_that_it_was_made_with(alice, bob):
    club = await found(alice, bob)
    cup = await announce(alice, alice, bob, club_id=club["id"])
    await set_private(alice, club, False)
    cup = ok(await alice.post(at_tournament(cup, "/start")))
    assert cup["private_results"] is True
    assert (await bob.fresh({"id": in_play(cup)[0]["game_id"]}))["private_results"] is True


async def test_a_quick_match_joins_no_lobby_from_before_results_became_private(alice, bob):
    club = await found(alice, bob)
    await set_private(alice, club, False)
    wanted = {"kind": "pig", "club_id": club["id"]}
    public = (await alice.post("/v1/lobby/quick", wanted)).json()
    await set_private(alice, club, True)
    own = (await bob.post("/v1/lobby/quick", wanted)).json()
    assert own["id"] != public["id"]
    assert own["private_results"] is True


async def test_a_game_says_from_its_start_whether_it_is_rated_and_why_not(alice, bob):
    lobby = await alice.create(PIG)
    assert lobby["rated"] is None
    assert lobby["opened_by"] == "player"
    in_club = PIG | {"club_id": (await found(alice, bob))["id"]}
    for settings, reason in [
        (PIG | {"practice": True}, "unranked"),
        (online(), "no_ratings"),
        (in_club, "private_results"),
        *[(PIG, None)] * 3,
        (PIG, "met_too_often"),
    ]:
        game = await seated(settings, alice, bob)
        assert game["unrated_reason"] == reason
        assert game["rated"] is (reason is None)


async def test_a_void_gives_back_its_meeting_of_the_day(site, alice, bob, carol):
    games = [await seated(PIG, alice, bob) for _ in range(3)]
    ok(await bob.act(games[0], "resign"))
    ok(await (await promote(site, carol)).post(f"/v1/admin/games/{games[0]['id']}/void"), 204)
    assert (await seated(PIG, alice, bob))["rated"] is True


async def test_the_feed_reports_no_win_in_a_game_that_a_user_made_to_win(alice):
    app = await App.of(alice)
    ann = await app.member("ann")
    own = await play_out(await ann.create(race(target=1, players=1)), ann)
    assert own["winner_seat"] == 1
    opened = ok(await app.open("ann", rules={"target": 1}), 201)
    assert opened["opened_by"] == "key"
    await play_out(opened, ann)
    results = await app.all_results()
    assert [result["opened_by"] for result in results] == ["player", "key"]
    assert [result["seats"][0]["won"] for result in results] == [False, True]
    assert ok(await ann.act(opened, "rematch"))["opened_by"] == "player"


async def test_anyone_can_leave_the_sites_boards_and_come_back_whole(site, alice, bob):
    club = await found(alice, bob)
    await set_private(alice, club, False)
    in_club = THREE_DICE | {"club_id": club["id"]}
    await site.three_dice(bob, 1, 2, 3)
    await site.three_dice(alice, 2, 3, 4, settings=in_club)
    assert ok(await alice.request("PATCH", "/v1/me", json={"listed": False}))["listed"] is False
    await site.three_dice(alice, 6, 5, 4, settings=in_club)
    for board in ("three_dice", "three_dice_league"):
        assert await standings(bob, board) == [(1, "Bob", 6)]
    assert await standings(bob, "three_dice", club_id=club["id"]) == [(1, "Alice", 120)]
    assert "listed" not in ok(await bob.get(f"/v1/users/{alice.id}"))
    ok(await alice.request("PATCH", "/v1/me", json={"listed": True}))
    assert await standings(bob, "three_dice") == [(1, "Alice", 120), (2, "Bob", 6)]


async def test_an_account_is_told_whether_a_public_game_would_give_its_name_away(site, alice):
    assert (await alice.me())["name_is_private"] is False
    await found(alice)
    assert (await alice.me())["name_is_private"] is True
    await site.three_dice(alice, 1, 2, 3)
    assert (await alice.me())["name_is_private"] is False
