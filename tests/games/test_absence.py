"""Players who never come: the server's moves neither cost them a result nor earn them one."""

import itertools
from datetime import timedelta

import pytest
from sqlmodel import update

from domain.live import presence
from domain.rules.fair_dice import FairDice
from domain.standings import leagues
from domain.storage.tables import GameRow, MemberRow
from tests.support.client import ok, online, seated, to_move, types
from tests.support.clubs import after_game, in_play, promote, standings, started

pytestmark = pytest.mark.anyio


@pytest.fixture
def leave(site):
    """Returns once the site has noticed that this player has gone, as it does after lingering."""

    async def gone(player, *, seconds_ago=presence.LINGER_SECONDS + 1):
        visitors = site.app.state.services.feeds.presence
        visitors._visitors[player.id].last_seen -= seconds_ago
        await site.beat()
        await visitors.write_changes()

    return gone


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
    site, alice, bob, leave, seemed_online
):
    game = await alice.create(online(100))
    if not seemed_online:
        await leave(alice)
    game = await joined(game, bob)
    assert game["seats"][0]["online"] is seemed_online
    if seemed_online:
        await leave(alice)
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
async def test_nobody_else_escapes_a_game_by_leaving(site, alice, bob, leave, way):
    settings = online(1000 if way == "unranked" else 100)
    if way == "joined last":
        game = await seated(settings, bob, alice)
    elif way == "saw the start":
        game = await seated(settings, alice, bob)
        site.clock.now += timedelta(seconds=presence.LINGER_SECONDS + 10)
    else:
        game = await alice.create(settings)
        await leave(alice)
        game = await joined(game, bob)
    if way == "moved":
        game = (await site.turns(await until_turn_of(site, game, alice, bob), [alice], 2))["game"]
        crossed = update(MemberRow).where(MemberRow.user_id == alice.id).values(absent=True)
        await site.db.write(lambda tx: tx.session.exec(crossed))
    await leave(alice)
    game = await until_turn_of(site, game, alice, bob)
    await site.wait(seconds=60)
    after = await bob.fresh(game)
    assert (after["status"], after["move"]) == ("active", game["move"] + 1)


async def test_the_league_game_comes_back_after_later_ones_went_past_the_limit(
    site, alice, bob, carol, leave
):
    lobby = await alice.create(online(100))
    await leave(alice)
    game = await until_turn_of(site, await joined(lobby, bob), alice, bob)
    for _ in range(leagues.GAMES_A_DAY):
        await seated(online(100, turn_seconds=300), carol, bob)
    assert await games_left(bob) == 0
    await site.wait(seconds=60)
    assert (await bob.fresh(game))["status"] == "cancelled"
    assert await games_left(bob) == 1


async def test_resigning_to_someone_who_never_came_gives_them_no_win(alice, bob, leave):
    game = await alice.create(online())
    await leave(alice)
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
async def test_the_servers_rolls_earn_no_win_and_no_match(site, alice, bob, leave, missed_a_turn):
    cup = await started(bob, alice, bob)
    await leave(alice)
    game = await bob.fresh({"id": in_play(cup)[0]["game_id"]})
    game = await let_the_server_win(site, game, alice, bob, present_misses=missed_a_turn)
    assert game["win_withheld"]
    assert "win_withheld" in types(await bob.events(game))
    champion = alice if missed_a_turn else bob
    assert (await after_game(bob, cup, game["id"]))["winner_id"] == champion.id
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
