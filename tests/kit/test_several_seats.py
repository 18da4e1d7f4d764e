"""Seats that move at once or out of turn, steps of the rules, ranges and teams, over HTTP."""

import asyncio
import copy
import itertools
from datetime import datetime, timedelta

import pytest

from dicehall.engine.moves import Move, make_move_and_steps
from dicehall.engine.record import Fault, Record
from domain.games import store
from domain.games.play import clocks
from tests.kit.table import CROWN, GAMES, move, stake
from tests.support.client import checked, faulty_fields, ok, refusal, seated, statuses, to_move
from tests.support.records import verify
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@pytest.fixture
async def site(database_url):
    async with open_site(database_url, games=GAMES) as running:
        yield running


def seconds_left(site, deadline):
    return round((datetime.fromisoformat(deadline) - site.clock()).total_seconds())


async def test_each_awaited_seat_is_its_own_current_seat_with_its_own_actions(
    site, alice, bob, carol
):
    game = await seated(CROWN | {"players": 3, "visibility": "public"}, alice, bob, carol)
    ok(await stake(bob, game, 7))
    awaited = [seat for seat in game["order"] if seat != 2]
    for player, seat in ((alice, 1), (carol, 3), (bob, None), (await site.guest(), None)):
        shown = await player.fresh(game)
        assert (shown["to_move"], shown["current_seat"]) == (awaited, seat or awaited[0])
        assert len(shown["actions"]) == len(shown["ranges"]) == (6 if seat else 0)
        assert len(await player.every("/v1/games", my_turn=True)) == bool(seat)
    assert refusal(await stake(bob, shown)) == (409, "not_your_turn")


async def test_anothers_move_makes_no_move_stale_but_ones_own_or_the_rules_do(alice, bob):
    game = await seated(CROWN, alice, bob)
    replies = await asyncio.gather(*(stake(each, game) for each in (alice, alice, bob, bob)))
    assert statuses(replies) == {200: 2, 409: 2}
    assert {reply.json().get("code") for reply in replies} == {None, "stale_move"}
    now = await alice.fresh(game)
    assert (now["move"], sorted(now["to_move"])) == (3, [1, 2])
    for seen_at in (2, 4):
        assert refusal(await stake(alice, now | {"move": seen_at})) == (409, "stale_move")


async def test_on_one_device_seats_move_one_after_another_and_a_double_click_once(site, alice):
    game = await alice.create({"kind": "crown_and_anchor", "players": 3, "bots": 2})
    await site.wait(seconds=1)
    assert (await alice.fresh(game))["to_move"] == [1]
    assert [(await stake(alice, game)).status_code for _ in range(2)] == [200, 409]


async def test_each_seat_has_a_clock_of_its_own(site, alice, bob, carol):
    game = await seated(CROWN | {"players": 3}, alice, bob, carol)
    await site.wait(seconds=40)
    shown = ok(await stake(alice, game))["game"]
    assert [
        seat["deadline"] and seconds_left(site, seat["deadline"]) for seat in shown["seats"]
    ] == [None, 20, 20]
    await site.wait(seconds=21)
    shown = await bob.fresh(game)
    assert [seat["timeouts"] for seat in shown["seats"]] == [0, 1, 1]
    assert (shown["view"]["round"], seconds_left(site, shown["deadline"])) == (2, 60)


async def test_an_outage_is_made_up_to_every_awaited_seat(database_url):
    async with open_site(database_url, games=GAMES) as site:
        alice, bob = await site.guest(), await site.guest()
        game = await seated(CROWN, alice, bob)
        await site.wait(seconds=50)
    async with open_site(database_url, site.clock.now + timedelta(seconds=99), games=GAMES) as site:
        await site.beat()
        seats = (await alice.through(site.http).fresh(game))["seats"]
        assert [seconds_left(site, seat["deadline"]) for seat in seats] == [60, 60]


async def test_any_number_in_a_range_is_legal_and_no_other(alice, bob):
    game = await seated(CROWN | {"rules": {"chips": 50}}, alice, bob)
    assert game["ranges"][0] == {"action": 0, "field": "chips", "min": 1, "max": 50}
    assert refusal(await stake(alice, game, 51)) == (409, "illegal_action")
    assert faulty_fields(await stake(alice, game, 0)) == ["action.chips"]
    assert refusal(await move(alice, game, "roll")) == (409, "illegal_action")
    ok(await stake(alice, game, 50)), ok(await stake(bob, game, 17))


async def test_a_game_of_eight_stays_small(site):
    players = [await site.guest("A" * 60) for _ in range(8)]
    game = await seated(CROWN | {"players": 8, "rules": {"chips": 1000}}, *players)
    for player in players:
        ok(await stake(player, game, 500))
    assert len((await players[0].look(game)).content) < 20_000


async def test_a_step_is_made_with_its_requests_seed_and_cannot_be_altered(alice, bob):
    game = await seated(CROWN | {"rules": {"rounds": 1}}, alice, bob)
    ok(await stake(alice, game, client_seed="first"))
    events = ok(await stake(bob, game, client_seed="last"))["events"]
    assert [(e["by"], e["client_seed"]) for e in events if "move" in e] == [
        ("player", "last"),
        ("rules", "last"),
    ]
    record = await alice.verified_record(game)
    for number, change, fault in (
        (2, {"client_seed": "chosen"}, "client seed of the move before"),
        (2, {"by": "player"}, "for the rules to make"),
        (1, {"by": "rules"}, "no step to make"),
    ):
        altered = copy.deepcopy(record)
        altered["moves"][number].update(change)
        with pytest.raises(Fault, match=fault):
            verify(Record.model_validate(altered))


async def test_steps_at_the_start_are_made_as_the_game_is(alice):
    game = checked(await alice.create({"kind": "backgammon"}))
    opening = [event for event in await alice.events(game) if "move" in event]
    assert game["move"] == len(opening) > 0
    assert {(event["by"], event["client_seed"]) for event in opening} == {("rules", "")}
    assert game["view"]["to_play"] == opening[-1]["faces"]


async def climb_to_a_slip(site, game, players):
    """Seeds are sought for which the draw and its roll give exactly one slip."""
    stored, seat = await site.db.read(store.read, game["id"]), game["to_move"][0]
    climb = stored.position.read_action({"type": "climb"})

    def slips(seed):
        attempt = Move(stored.move + 1, seat, climb, seed)
        return make_move_and_steps(stored.position, attempt, stored.dice)[-1].position.state.slipped

    seed = next(filter(slips, map(str, itertools.count())))
    reply = await players[seat - 1].act(game, "moves", action={"type": "climb"}, client_seed=seed)
    return ok(reply)["game"]


async def test_a_call_out_of_turn_needs_the_current_move_and_outdates_the_movers(site):
    players = [await site.guest() for _ in range(4)]
    before = await seated({"kind": "expedition", "seating": "online"}, *players)
    game = await climb_to_a_slip(site, before, players)
    climber, rival, partner, _ = (players[seat - 1] for seat in game["order"])
    offered = await partner.fresh(game)
    assert (offered["actions"], offered["to_move"]) == ([{"type": "belay"}], game["order"][:1])
    assert offered["controls"][0]["label"] == "Belay your partner"
    assert refusal(await move(rival, game, "belay")) == (409, "not_your_turn")

    def call(player, type_, seen):
        return player.act(game, "moves", action={"type": type_}, expected_move=seen["move"])

    assert refusal(await call(partner, "belay", before)) == (409, "stale_move")
    await site.wait(seconds=10)
    assert ok(await call(partner, "belay", game))["game"]["deadline"] == game["deadline"]
    assert refusal(await call(climber, "camp", game)) == (409, "stale_move")


@pytest.mark.parametrize(("climbed", "calls"), [(0, []), (9, ["belay"])])
async def test_a_bot_calls_out_of_turn_or_declines(site, alice, climbed, calls):
    game = await alice.create({"kind": "expedition", "bots": 3})

    def slip(tx):
        stored = store.lock(tx, game["id"])
        state = stored.position.state.changed(seat=1, slipped=True, climb=climbed)
        stored.position = type(stored.position)(state)
        clocks.restart(stored, (), [], tx.now())
        store.save(tx, stored)
        return len(stored.clocks)

    assert await site.db.write(slip) == 2
    await site.wait(seconds=1)
    made = [event["action"] for event in await alice.events(game) if event.get("by") == "bot"]
    assert (made, (await alice.fresh(game))["to_move"]) == (calls, [1])


async def test_each_of_a_winning_team_gets_the_win_and_its_draws_verify(site):
    players = [await site.guest(name) for name in "ABCD"]
    game = await seated({"kind": "expedition", "seating": "online"}, *players)
    game = ok(await move(to_move(game, *players), game, "climb"))["game"]
    result = ok(await players[game["order"][0] - 1].act(game, "resign"))
    winners = sorted(game["order"][1::2])
    assert (result["game"]["winner_seats"], result["game"]["winner_seat"]) == (winners, None)
    names = " and ".join("ABCD"[seat - 1] for seat in winners)
    assert result["events"][-1]["message"] == f"Game over: {names} win."
    wins = [(await each.me())["stats"]["expedition"]["won"] for each in players]
    assert wins == [seat in winners for seat in (1, 2, 3, 4)]
    record = await players[0].verified_record(game)
    assert record["moves"][0]["sides"] == [10, 9]
    for change in ({"sides": [10, 10]}, {"faces": [11, 1]}):
        altered = record | {"moves": [record["moves"][0] | change, *record["moves"][1:]]}
        with pytest.raises(Fault, match="move 1"):
            verify(Record.model_validate(altered))


async def test_only_numbers_of_players_that_fit_are_taken(site, alice):
    assert faulty_fields(await alice.post("/v1/games", {"kind": "expedition", "players": 3})) == [
        "players"
    ]
    kinds = {each["kind"]: each for each in await alice.every("/v1/rulesets")}
    assert (kinds["expedition"]["player_counts"], kinds["expedition"]["teams"]) == ([4], 2)


async def test_bots_call_out_of_turn_and_play_to_the_end(site, alice):
    settings = {"kind": "expedition", "bots": 3, "rules": {"summit": 40}}
    game = await alice.create(settings)
    while game["status"] == "active":
        if game["to_move"] == [1]:
            ok(await alice.act(game, "moves", action=game["actions"][-1]))
        await site.wait(alice, seconds=4)
        game = await alice.fresh(game)
    assert len(game["winner_seats"]) == 2
    await alice.verified_record(game)
