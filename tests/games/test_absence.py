"""Players who never come: the server's moves neither cost them a result nor earn them one."""

import itertools
from datetime import timedelta

import pytest
from sqlmodel import update

from dicehall.engine.fair_dice import FairDice
from domain.standings import leagues
from domain.storage.tables import GameRow
from tests.support.client import PIG, contested, ok, online, seated, to_move, types
from tests.support.clubs import (
    after_game,
    announce,
    at_tournament,
    in_play,
    promote,
    standings,
    started,
)

pytestmark = pytest.mark.anyio


async def joined(game, player):
    return ok(await player.post(f"/v1/invites/{game['invite_code']}/join"))


async def until_turn_of(site, game, waiting, other):
    while to_move(game, waiting, other) is other:
        game = (await site.turns(game, [other], 2))["game"]
    return game


async def games_left(player):
    return ok(await player.get("/v1/leaderboards/race_league/me"))["games_left"]


@pytest.mark.parametrize("seemed_online", [False, True])
async def test_a_game_that_starts_without_someone_counts_for_nobody(
    site, alice, bob, seemed_online
):
    game = await alice.create(online(100))
    if not seemed_online:
        await site.see_off(alice)
    game = await joined(game, bob)
    assert game["seats"][0]["online"] is seemed_online
    if seemed_online:
        await site.see_off(alice)
    game = await until_turn_of(site, game, alice, bob)
    await site.wait(seconds=60)
    ended = await bob.fresh(game)
    assert (ended["status"], ended["notice"], ended["move"]) == (
        "cancelled",
        "absent",
        game["move"],
    )
    last = (await bob.events(game))[-1]
    assert (last["type"], last["absent_seat"]) == ("cancelled", 1)
    assert "Alice never came" in last["message"]
    assert await standings(bob, "race") == []
    for player in (alice, bob):
        assert (await player.me())["stats"]["race"]["played"] == 0
        assert await games_left(player) == 10


@pytest.mark.parametrize("way", ["moved", "saw the start", "joined last", "unranked"])
async def test_nobody_else_escapes_a_game_by_leaving(site, alice, bob, way):
    settings = online(1000 if way == "unranked" else 100)
    if way == "joined last":
        game = await seated(settings, bob, alice)
    elif way == "saw the start":
        game = await seated(settings, alice, bob)
    else:
        game = await alice.create(settings)
        await site.see_off(alice)
        game = await joined(game, bob)
    if way == "moved":
        game = (await site.turns(await until_turn_of(site, game, alice, bob), [alice], 2))["game"]
    await site.see_off(alice)
    game = await until_turn_of(site, game, alice, bob)
    await site.wait(seconds=60)
    after = await bob.fresh(game)
    assert (after["status"], after["move"]) == ("active", game["move"] + 1)


async def test_the_league_game_comes_back_after_later_ones_went_past_the_limit(
    site, alice, bob, carol
):
    lobby = await alice.create(online(100))
    await site.see_off(alice)
    game = await until_turn_of(site, await joined(lobby, bob), alice, bob)
    for _ in range(leagues.GAMES_A_DAY):
        await seated(online(100, turn_seconds=300), carol, bob)
    assert await games_left(bob) == 0
    await site.wait(seconds=60)
    assert (await bob.fresh(game))["status"] == "cancelled"
    assert await games_left(bob) == 1


async def test_resigning_to_someone_who_never_came_gives_them_no_win(site, alice, bob):
    game = await alice.create(online())
    await site.see_off(alice)
    assert ok(await bob.act(await joined(game, bob), "resign"))["game"]["win_withheld"]
    assert (await alice.me())["stats"]["race"]["won"] == 0


async def let_the_server_win(site, game, absentee, present, *, present_misses=False):
    """Play a race to 10 under a seed whose first rolls are all 5, unless a player seeds them."""
    seeds = (number.to_bytes(32) for number in itertools.count())
    seed = next(
        seed
        for seed in seeds
        if all(FairDice(game["id"], seed).throw(move, "", [6]) == [5] for move in (1, 2, 3, 4))
        and FairDice(game["id"], seed).order(2) == game["order"]
    )
    reseed = update(GameRow).where(GameRow.id == game["id"]).values(server_seed=seed)
    await site.db.write(lambda tx: tx.session.exec(reseed))
    while (game := await present.fresh(game))["status"] == "active":
        if to_move(game, absentee, present) is absentee:
            await site.wait(seconds=60)
        elif present_misses:
            present_misses = False
            await site.wait(seconds=60)
        else:
            await site.turns(game, [present], 2)
    assert game["seats"][game["winner_seat"] - 1]["user_id"] == absentee.id
    await present.verified_record(game)
    return game


@pytest.mark.parametrize("missed_a_turn", [False, True])
async def test_the_servers_rolls_earn_no_win_and_no_match(site, alice, bob, missed_a_turn):
    cup = await started(bob, alice, bob)
    await site.see_off(alice)
    game = await bob.fresh({"id": in_play(cup)[0]["game_id"]})
    game = await let_the_server_win(site, game, alice, bob, present_misses=missed_a_turn)
    assert game["win_withheld"]
    assert "win_withheld" in types(await bob.events(game))
    assert (await after_game(bob, cup, game["id"]))["winner_id"] == bob.id
    for board in ("race", "race_league"):
        assert [value for _, _, value in await standings(bob, board)] == [0, 0]
    stats = (await alice.me())["stats"]["race"]
    assert (stats["played"], stats["won"], stats["streak"]) == (1, 0, 0)
    earned = {each["id"] for each in await alice.every("/v1/achievements") if each["earned_at"]}
    assert "first_win" not in earned


async def test_one_move_of_their_own_is_enough_for_a_win(site, alice, bob):
    game = await until_turn_of(site, await seated(online(100), alice, bob), alice, bob)
    await until_turn_of(site, (await site.turns(game, [alice], 2))["game"], alice, bob)
    await site.wait(seconds=60)
    ended = ok(await bob.act(game, "resign"))["game"]
    assert (ended["seats"][0]["timeouts"], ended["win_withheld"]) == (1, False)
    assert (await alice.me())["stats"]["race"]["won"] == 1


async def test_a_match_without_a_winner_does_not_go_to_an_absentee_by_the_draw(site, alice, bob):
    cup = await started(bob, alice, bob)
    [match] = in_play(cup)
    absentee, present = (alice, bob) if match["user_ids"][0] == alice.id else (bob, alice)
    game = await present.fresh({"id": match["game_id"]})
    await until_turn_of(site, game, absentee, present)
    await site.wait(seconds=60)
    admin = await promote(site, await site.guest())
    assert (await admin.post(f"/v1/admin/games/{game['id']}/cancel")).is_success
    assert (await after_game(present, cup, game["id"]))["winner_id"] == present.id


async def until_it_ends(site, game, reader):
    while (game := await reader.fresh(game))["status"] == "active":
        await site.wait(reader, seconds=61)
    return game


async def test_a_host_who_comes_back_and_does_not_move_times_out_in_a_rated_game(site, alice, bob):
    lobby = await alice.create(PIG | {"kind": "yacht"})
    await site.see_off(alice)
    game = await joined(lobby, bob)
    await alice.fresh(game)
    await site.see_off(alice)
    while (await bob.fresh(game))["seats"][0]["timeouts"] == 0:
        await site.wait(seconds=60)
    game = await bob.fresh(game)
    assert game["status"] == "active"
    assert game["rated"] is True


async def test_a_larger_table_drops_whoever_never_came_and_plays_on(site, alice, bob, carol):
    lobby = await alice.create(PIG | {"players": 3})
    await joined(lobby, bob)
    game = await joined(lobby, carol)
    moved = set()
    while game["seats"][0]["state"] == "playing" or len(moved) < 2:
        if game["current_seat"] == 1:
            await bob.me()
            await site.wait(seconds=60)
        else:
            moved.add(mover := to_move(game, bob, carol))
            ok(await mover.act(game, "moves", action=game["actions"][-1]))
        game = await bob.fresh(game)
    assert game["seats"][0]["timeouts"] == 0
    assert game["status"] == "active"
    seats = ok(await carol.act(game, "resign"))["game"]["seats"]
    assert [seat["rating_change"] for seat in seats] == [None, 6, -6]
    assert seats[0]["unrated_reason"] == "never_came"


async def test_a_game_that_both_players_leave_is_won_by_nobody(site, alice, bob, carol):
    game = await contested(PIG | {"visibility": "public"}, alice, bob)
    await site.see_off(alice, bob)
    game = await until_it_ends(site, game, carol)
    assert game["win_withheld"]
    assert [seat["rating_change"] for seat in game["seats"]] == [None, None]
    assert {seat["unrated_reason"] for seat in game["seats"]} == {"abandoned"}
    assert [value for _, _, value in await standings(carol, "pig")] == [0, 0]
    assert any("was abandoned" in event["message"] for event in await carol.events(game))


@pytest.mark.parametrize("brought_forward", [False, True])
async def test_a_tournament_that_starts_early_moves_no_rating(site, alice, bob, brought_forward):
    tomorrow = (site.clock.now + timedelta(days=1)).isoformat()
    cup = await announce(alice, alice, bob, game={"kind": "pig"}, starts_at=tomorrow)
    await site.see_off(bob)
    if brought_forward:
        ok(await alice.request("PATCH", at_tournament(cup), json={"starts_at": None}))
    cup = ok(await alice.post(at_tournament(cup, "/start")))
    game = await alice.fresh({"id": in_play(cup)[0]["game_id"]})
    assert game["opened_by"] == "tournament"
    assert game["unrated_reason"] == "started_early"
    await until_it_ends(site, game, alice)
    assert (await after_game(alice, cup, game["id"]))["winner_id"] == alice.id
    assert (await alice.me())["ratings"]["pig"] == {"rating": 1500, "games": 0}


async def test_moving_first_and_resigning_takes_no_match_from_one_who_is_there(site, alice, bob):
    cup = await started(alice, alice, bob)
    game = await alice.fresh({"id": in_play(cup)[0]["game_id"]})
    await site.note_visitors()
    first = to_move(game, alice, bob)
    await site.turns(game, [first], 2)
    ok(await first.act(game, "resign"))
    assert (await after_game(alice, cup, game["id"]))["winner_id"] != first.id
