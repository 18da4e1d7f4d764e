"""Real games, told of by streams that the test writes, so that each may break where it likes."""

import json

import httpx
import pytest

from dicehall.client import _progress

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]

READY = "event: ready\ndata: {}\n\n"


def message(name, data):
    return f"event: {name}\ndata: {json.dumps(data)}\n\n"


def frames_of(update):
    game = update.game
    events = (message("event", {"game_id": game["id"], "event": each}) for each in update.events)
    return "".join(events) + message("game", game)


async def take(count, updates):
    taken = [await anext(updates) for _ in range(count)]
    await updates.aclose()
    return taken


def seqs(updates):
    return [event["seq"] for update in updates for event in update.events]


def up_to(game):
    return list(range(1, game["last_event"] + 1))


@pytest.fixture
async def game(hall):
    return await hall.create_game("race", rules={"target": 1000})


async def rolls(hall, game, count):
    moves = []
    for _ in range(count):
        moves.append(await hall.move(game, {"type": "turn"}))
        game = moves[-1].game
    return moves


async def test_a_gap_of_many_pages_is_fetched_up_to_its_game_and_no_further(hall, line, game):
    first, cut, *_, later, last = await rolls(hall, game, 105)
    line.streams = [
        message("game", game) + READY + frames_of(first) + frames_of(cut)[:-20],
        message("game", later.game) + READY + frames_of(last),
    ]
    updates = await take(4, hall.updates())
    assert seqs(updates) == up_to(last.game)
    assert [each.events[-1]["seq"] for each in updates] == [u.game["last_event"] for u in updates]


async def test_a_game_that_ended_before_the_stream_opened_is_delivered_once(hall, line, game):
    ended = (await hall.move(game, {"type": "resign"})).game
    line.streams = [READY]
    [update] = await take(1, hall.updates())
    assert (update.over, seqs([update])) == (True, up_to(ended))
    line.streams = [READY + message("game", another := await hall.create_game("race"))]
    assert [each.game["id"] for each in await take(2, hall.updates())] == [another["id"]] * 2


async def test_news_older_than_what_was_fetched_is_dropped(hall, line, game):
    first, second = await rolls(hall, game, 2)
    line.streams = [READY + frames_of(first) + frames_of(second)]
    updates = await take(2, hall.updates())
    assert [update.game["move"] for update in updates] == [2, 2]
    assert seqs(updates) == up_to(second.game)


async def test_it_follows_a_server_that_was_restored_from_a_backup(hall, line, game):
    first, second = await rolls(hall, game, 2)
    line.streams = [
        frames_of(second) + READY,
        message("game", first.game) + READY + frames_of(second),
    ]
    _, restored, again = await take(3, hall.updates())
    assert (restored.game["move"], restored.events, again.events) == (1, [], second.events)


@pytest.mark.parametrize("visibility", ["private", "public"])
@pytest.mark.parametrize("connected", [True, False])
async def test_a_lobby_that_was_left_is_gone(hall, new_client, line, visibility, connected):
    host = await new_client().guest()
    lobby = await host.create_game("race", seating="online", players=3, visibility=visibility)
    await hall.join(lobby["invite_code"])
    await hall.post(f"/v1/games/{lobby['id']}/leave")
    line.streams = [message("gone", {"game_id": lobby["id"]}) if connected else READY]
    [update] = await take(1, hall.updates())
    assert (update.game["id"], update.gone, update.over) == (lobby["id"], True, True)


async def test_a_turn_is_offered_once_however_often_its_game_is_told(hall, line, game):
    [moved] = await rolls(hall, game, 1)
    line.streams = [message("game", game) * 2 + READY, message("game", game) + frames_of(moved)]
    assert [each["move"] for each in await take(2, hall.turns())] == [0, 1]


async def played_elsewhere(hall):
    """A whole game that the client's own calls did not note."""
    game = await hall.post("/v1/games", {"kind": "race"})
    return (await hall.move(game, {"type": "resign"})).game


async def test_games_that_began_and_ended_while_the_stream_was_down_are_delivered_once(hall, line):
    await played_elsewhere(hall)
    game = await hall.create_game("race", rules={"target": 1000})
    line.streams = [message("game", game) + READY]
    await take(1, hall.updates())

    missed = [await played_elsewhere(hall) for _ in range(12)]
    newer = await hall.create_game("race")
    opening = message("game", game) + message("game", newer) + READY
    line.streams = [opening, opening + message("game", game)]
    updates = await take(17, hall.updates())
    assert [each.game for each in updates] == [game, newer, *missed, game, newer, game]
    assert [seqs([each]) for each in updates[2:14]] == [up_to(each) for each in missed]


async def test_a_later_loop_carries_on_through_the_games_that_were_missed(hall, line, game):
    line.streams = [message("game", game), *[message("game", game) + READY] * 2]
    await take(1, hall.updates())
    missed = [await played_elsewhere(hall) for _ in range(2)]
    assert [(await take(2, hall.updates()))[1].game for _ in missed] == missed


async def test_a_quiet_game_is_not_forgotten_while_others_come_and_go(
    hall, line, game, monkeypatch
):
    monkeypatch.setattr(_progress, "_MOST_REMEMBERED", 3)
    others = [message("game", await played_elsewhere(hall)) for _ in range(3)]
    [moved] = await rolls(hall, game, 1)
    line.streams = [message("game", game) + READY + "".join(others) + frames_of(moved)]
    assert seqs(await take(5, hall.updates())) == up_to(moved.game)


async def test_a_log_that_fails_holds_up_no_other_game_and_comes_later(
    hall, line, game, monkeypatch
):
    monkeypatch.setattr(_progress, "_RETRY_SECONDS", 0)
    [moved] = await rolls(hall, game, 1)
    line.streams = [message("game", moved.game) + message("ping", {})]
    line.mishaps = [httpx.Response(200, json={"items": []}), *[httpx.Response(500)] * 2]
    bare, _, whole = await take(3, hall.updates())
    assert bare.events == []
    assert seqs([whole]) == up_to(moved.game)
    assert line.paths.count("/v1/me/stream") == 1
