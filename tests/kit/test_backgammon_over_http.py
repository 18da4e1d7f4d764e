"""Undo and the clock, a log in each reader's numbers, and the games that release 1.2.0 left."""

import json
from pathlib import Path

import pytest

import dicehall
from dicehall.engine.record import Record
from domain.kinds import catalog
from tests.kit.table import move
from tests.support.client import ok, refusal, seated, to_move
from tests.support.records import verify
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

EXAMPLE = Path(__file__).parents[2] / "examples" / "backgammon.py"
RELEASE = Path(__file__).parents[1] / "contract" / "releases" / "1.2.0"
TIMED = {"kind": "backgammon", "seating": "online", "turn_seconds": 60, "visibility": "public"}


@pytest.fixture
async def site(database_url):
    async with open_site(database_url, games=[str(EXAMPLE)]) as running:
        yield running


async def first_action(player, game):
    return ok(await player.act(game, "moves", action=game["actions"][0]))["game"]


async def undo(player, game):
    return ok(await move(player, game, "undo"))["game"]


async def test_the_clock_runs_on_through_moves_and_undos_until_the_turn_is_confirmed(
    site, alice, bob
):
    start = await seated(TIMED, alice, bob)
    mover = to_move(start, alice, bob)
    await site.wait(seconds=20)
    game = await undo(mover, await first_action(mover, start))
    while game["actions"][0]["type"] == "move":
        game = await first_action(mover, game)
    assert game["deadline"] == start["deadline"]
    assert (await first_action(mover, game))["deadline"] > start["deadline"]


async def test_an_undo_that_is_sent_twice_takes_back_one_move(alice, bob):
    game = await seated(TIMED, alice, bob)
    mover = to_move(game, alice, bob)
    game = await first_action(mover, await first_action(mover, game))
    request = {"action": {"type": "undo"}, "expected_move": game["move"]}
    ok(await mover.act(game, "moves", **request))
    assert refusal(await mover.act(game, "moves", **request)) == (409, "stale_move")


async def test_taking_back_the_moves_of_timeouts_still_ends_with_the_third(site, alice, bob):
    game = await seated(TIMED, alice, bob)
    staller, seat = to_move(game, alice, bob), game["current_seat"]
    game = await undo(staller, await first_action(staller, game))
    for _ in range(2):
        await site.wait(seconds=61)
        game = await undo(staller, game)
    await site.wait(seconds=61)
    assert (await staller.fresh(game))["seats"][seat - 1]["state"] == "resigned"


def pieces_by_number(game):
    return {space["text"]: space["pieces"] for space in game["display"][0]["spaces"]}


async def test_each_reader_gets_the_numbers_of_their_own_board(site, alice, bob):
    game = await seated(TIMED, alice, bob)
    readers = [alice, bob, await site.guest()]
    boards = [pieces_by_number(await reader.fresh(game)) for reader in readers]
    await first_action(to_move(game, alice, bob), game)
    for reader, before in zip(readers, boards, strict=True):
        after = pieces_by_number(await reader.fresh(game))
        *_, start, _, end = (await reader.events(game))[-1]["message"].rstrip(".").split()
        assert {number for number in after if after[number] != before[number]} == {start, end}


def test_the_record_of_release_1_2_0_verifies():
    record = Record.model_validate(json.loads((RELEASE / "record-backgammon.json").read_text()))
    assert record.rules == {}
    verify(record, kind=catalog.load_one(str(EXAMPLE)))


async def test_a_game_that_the_file_of_1_2_0_began_plays_on_under_its_rules(database_url):
    async with open_site(database_url, games=[str(RELEASE / "backgammon.py")]) as site:
        players = await site.guest(), await site.guest()
        game = await seated(TIMED, *players)
        for _ in range(10):
            game = await first_action(to_move(game, *players), game)
    async with open_site(database_url, games=[str(EXAMPLE)]) as site:
        players = [player.through(site.http) for player in players]
        for _ in range(10):
            game = await first_action(to_move(game, *players), game)
            assert {action["type"] for action in game["actions"]} <= {"roll", "move"}
        assert game["rules"] == {"undo": False, "gammons": False}
        await players[0].verified_record(ok(await move(players[0], game, "resign"))["game"])
        assert (await seated(TIMED, *players))["rules"] == {"undo": True, "gammons": True}


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("return self.actions()[0]", "return self.actions()[-1]", "only people may take"),
        ("[Confirm(), *undo]", "[*undo, Confirm()]", "a way on before"),
    ],
)
def test_check_finds_a_bot_or_a_fallback_that_would_undo(tmp_path, right, wrong, fault):
    (file := tmp_path / "mine.py").write_text(EXAMPLE.read_text().replace(right, wrong))
    with pytest.raises(dicehall.Unsound, match=fault):
        dicehall.check(file)
