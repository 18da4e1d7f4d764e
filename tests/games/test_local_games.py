import asyncio
import hashlib

import pytest

from domain.games.lobby.opening import MAX_UNFINISHED_GAMES
from tests.support.client import (
    THREE_DICE,
    faulty_fields,
    ok,
    online,
    play_out,
    race,
    refusal,
    statuses,
    types,
)

pytestmark = pytest.mark.anyio


async def test_three_dice_from_creation_to_record(site, alice):
    response = await alice.post("/v1/games", THREE_DICE)
    game = ok(response, 201)
    assert ok(await alice.get(response.headers["location"])) == game
    assert (game["status"], game["ranked"], game["dice"]) == ("active", True, [None] * 3)
    assert (game["score"], game["server_seed"], game["invite_code"]) == (None, None, None)
    assert refusal(await alice.look(game, "/record")) == (409, "game_not_finished")

    first = await site.roll(alice, game, 2, 4)
    assert first["game"]["actions"] == [{"type": "roll", "die": 1}, {"type": "roll", "die": 3}]
    assert first["events"][0].items() >= {"die": 2, "faces": [4], "score": None, "move": 1}.items()
    await site.roll(alice, game, 3, 2)
    last = await site.roll(alice, game, 1, 5)

    game = last["game"]
    assert (game["score"], game["outcome"], game["winner_seat"]) == (40, "descending", 1)
    assert types(last["events"]) == ["rolled", "achievement", "game_over"]
    assert last["events"][-1]["message"] == "Game over: the dice descend, for a score of 40."
    assert hashlib.sha256(bytes.fromhex(game["server_seed"])).hexdigest() == game["commitment"]
    events = await alice.events(game)
    assert [event["seq"] for event in events] == list(range(1, game["last_event"] + 1))
    assert (types(events)[:2], events[-3:]) == (["created", "started"], last["events"])
    record = await alice.verified_record(game)
    assert [(move["die"], move["faces"]) for move in record["moves"]] == [
        (2, [4]),
        (3, [2]),
        (1, [5]),
    ]
    assert record["rankings"] == ok(await alice.look(game, "/rankings"))["items"]


async def test_repeating_a_die_is_a_move_that_scores_minus_one(site, alice):
    game = (await site.three_dice(alice, 3))["game"]
    result = ok(await alice.act(game, "dice/1/roll"))
    assert (result["game"]["score"], result["events"][0]["faces"]) == (-1, [])
    assert (await alice.me())["best_score"] == 0
    await alice.verified_record(game)


async def test_standing_with_a_spare_takes_the_score(site, alice):
    settings = THREE_DICE | {"rules": {"max_rolls": 5}}
    assert refusal(await alice.act(await alice.create(settings), "stand")) == (
        409,
        "illegal_action",
    )
    game = (await site.three_dice(alice, 6, 6, 1, settings=settings))["game"]
    assert (await site.roll(alice, game, 2, 3))["game"]["spare_rolls"] == 1
    result = ok(await alice.act(game, "stand"))
    assert (result["game"]["score"], result["events"][0]["type"]) == (18, "stood")
    assert (await alice.verified_record(game))["moves"][-1]["action"] == "stand"


async def test_the_creator_rolls_for_every_seat_of_a_local_race(site, alice):
    game = await alice.create(race(players=3))
    assert [seat["name"] for seat in game["seats"]] == ["Player-1", "Player-2", "Player-3"]
    assert (game["ranked"], game["deadline"], game["actions"]) == (False, None, [{"type": "turn"}])
    result = await site.turns(game, [alice], 1, 6)
    assert types(result["events"]) == ["rolled", "extra_roll"]
    result = await site.turns(result["game"], [alice], 4, 2, 1)
    assert types(result["events"]) == ["rolled", "penalty"]
    assert result["game"]["seats"][game["order"][0] - 1]["skips_next_turn"]
    game = await play_out(result["game"], alice)
    rankings = (await alice.verified_record(game))["rankings"]
    assert [(each["rank"], each["completed"]) for each in rankings] == [
        (1, True),
        (2, True),
        (3, True),
    ]
    assert rankings[0]["seat"] == game["winner_seat"] == game["order"][1]


async def test_a_race_with_every_option_changed_has_a_record_that_verifies(alice):
    rules = {"sides": 4, "bonus_face": 2, "penalty_face": 4, "penalty_streak": 1, "max_rolls": 9}
    rules |= {"finish": "exact", "end": "first_finish"}
    game = await play_out(await alice.create(race(15, 4, rules=rules)), alice)
    assert (await alice.verified_record(game))["rules"] == rules | {"target": 15, "dice": 1}


async def test_resigning_loses_three_dice_and_cancels_a_local_race(alice):
    solo = ok(await alice.act(await alice.create(THREE_DICE), "resign"))
    assert (solo["game"]["outcome"], types(solo["events"])) == (
        "resigned",
        ["resigned", "game_over"],
    )
    await alice.verified_record(solo["game"])
    local = ok(await alice.act(await alice.create(race()), "resign"))
    game = local["game"]
    assert (game["status"], game["current_seat"], game["actions"]) == ("cancelled", None, [])
    assert (types(local["events"]), len(game["server_seed"])) == (["cancelled"], 64)
    assert refusal(await alice.look(game, "/record")) == (409, "game_not_finished")


async def test_a_move_is_checked_in_the_promised_order(alice, bob):
    private = await alice.create(THREE_DICE)
    ended = await alice.create(THREE_DICE | {"visibility": "public"})
    ok(await alice.act(ended, "resign"))
    ok(await bob.act(await bob.create(THREE_DICE), "resign", key="used"))
    steps = [
        (bob.act(private, "turn", key="used", expected_move=9), "not_found"),
        (bob.act(ended, "turn", key="used", expected_move=9), "idempotency_key_reused"),
        (bob.act(ended, "turn", expected_move=9), "not_seated"),
        (alice.act(ended, "turn", expected_move=9), "wrong_game_kind"),
        (alice.act(ended, "dice/9/roll", expected_move=9), "stale_move"),
        (alice.act(ended, "dice/9/roll"), "game_not_active"),
        (alice.act(private, "dice/9/roll"), "invalid_request"),
    ]
    assert [refusal(await request)[1] for request, _ in steps] == [code for _, code in steps]
    assert await alice.fresh(private) == private


async def test_two_accounts_play_at_once_without_meeting(alice, bob):
    async def session(player):
        games = [await player.create(settings) for settings in (race(30), THREE_DICE)]
        return await asyncio.gather(*(play_out(game, player) for game in games))

    for player, games in zip(
        (alice, bob), await asyncio.gather(session(alice), session(bob)), strict=True
    ):
        assert await player.every("/v1/games") == games[::-1]
        for game in games:
            await player.verified_record(game)


async def test_the_history_is_newest_first_paged_and_filtered(alice):
    games = [await alice.create(s) for s in (THREE_DICE, race(), online(), THREE_DICE, race())]
    ok(await alice.act(games[0], "resign"))

    async def listed(**filters):
        ids = [game["id"] for game in games]
        return [
            ids.index(game["id"]) for game in await alice.every("/v1/games", limit=2, **filters)
        ]

    assert await listed() == [4, 3, 2, 1, 0]
    assert await listed(kind="three_dice") == [3, 0]
    assert await listed(status="active", kind="race") == [4, 1]
    assert (await listed(status="finished"), await listed(status="waiting")) == ([0], [2])
    assert (await listed(my_turn=True), await listed(my_turn=False)) == ([4, 3, 1], [2, 0])


async def test_an_account_has_at_most_200_unfinished_games(alice, bob):
    requests = (alice.post("/v1/games", THREE_DICE) for _ in range(MAX_UNFINISHED_GAMES + 5))
    replies = await asyncio.gather(*requests)
    assert statuses(replies) == {201: 200, 409: 5}
    lobby = await bob.create(online(visibility="public"))
    assert refusal(await alice.act(lobby, "join")) == (409, "too_many_games")
    ok(await alice.act(next(reply.json() for reply in replies if reply.is_success), "resign"))
    ok(await alice.act(lobby, "join"))


IMPOSSIBLE = [
    ({}, "kind"),
    ({"kind": "poker"}, "kind"),
    (THREE_DICE | {"players": 1}, "players"),
    (THREE_DICE | {"seating": "online"}, "seating"),
    (THREE_DICE | {"rules": {"target": 10}}, "rules.target"),
    (THREE_DICE | {"rules": {"dice": 7}}, "rules.dice"),
    (THREE_DICE | {"rules": {"dice": 5, "sides": 4}}, "rules.sides"),
    (THREE_DICE | {"rules": {"max_rolls": 2}}, "rules.max_rolls"),
    (THREE_DICE | {"rules": {"max_rolls": 10}}, "rules.max_rolls"),
    (THREE_DICE | {"rules": {"ascending": "none", "descending": "none"}}, "rules.descending"),
    (THREE_DICE | {"rules": {"winning_score": 121}}, "rules.winning_score"),
    (THREE_DICE | {"rules": {"winning_score": 16, "descending": "none"}}, "rules.winning_score"),
    (race(0), "rules.target"),
    (race(201, 100), "rules.target"),
    (race(1001, bots=1), "rules.target"),
    (race(players=101), "players"),
    (race(players=True), "players"),
    (race(players=1.5), "players"),
    (race(bots=2), "bots"),
    (race(players=9, bots=8), "bots"),
    (race(turn_seconds=30), "turn_seconds"),
    (online(bots=1), "players"),
    (online(turn_seconds=604_801), "turn_seconds"),
    (race(rules={"sides": 21}), "rules.sides"),
    (race(rules={"bonus_face": 7}), "rules.bonus_face"),
    (race(rules={"bonus_face": 1}), "rules.penalty_face"),
    (race(rules={"penalty_face": 6}), "rules.penalty_face"),
    (race(rules={"dice": 2, "finish": "exact"}), "rules.finish"),
]


async def test_impossible_settings_are_refused_by_name(alice):
    for settings, field in IMPOSSIBLE:
        assert faulty_fields(await alice.post("/v1/games", settings)) == [field], settings
    assert await alice.every("/v1/games") == []


async def test_an_integer_may_be_written_three_ways_and_defaults_follow_other_options(alice):
    for three in (3, 3.0, "3"):
        game = await alice.create(race(players=three, rules={"sides": three}))
        assert (game["players"], game["rules"]["bonus_face"]) == (3, 3)
    assert (await alice.create(THREE_DICE | {"rules": {"dice": 4}}))["rules"]["max_rolls"] == 4
