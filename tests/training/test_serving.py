"""What a site has once a game has been trained."""

import logging
import subprocess
import sys

import pytest

from tests.support.client import ok
from tests.support.server import environment
from tests.support.site import open_site
from tests.support.sqlite import migrated_sqlite
from tests.training.steps import PIGLET, learnt, saved, solved, written

pytestmark = pytest.mark.anyio

AGAINST_THE_BEST = {"kind": "piglet", "players": 2, "bots": 1, "bot_level": "best"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "piglet.py"


@pytest.fixture
def kind(path):
    return written(path, PIGLET)


@pytest.fixture
def start(tmp_path, path):
    return lambda: open_site(migrated_sqlite(tmp_path / "dicehall.db"), games=[str(path)])


async def own_turn(site, player, game):
    while game["status"] == "active" and game["current_seat"] != 1:
        await site.wait(seconds=1)
        game = await player.fresh(game)
    return game


async def game_with_a_turn_to_play(site, player):
    while True:
        game = await own_turn(site, player, await player.create(AGAINST_THE_BEST))
        if game["status"] == "active":
            return game


async def test_a_solved_game_has_advice_a_perfect_bot_and_a_review(kind, start):
    file = saved(kind, solved(kind))
    async with start() as site:
        # The workers play by what the server read.
        file.unlink()
        alice = await site.guest()
        [ruleset] = await alice.every("/v1/rulesets")
        assert ruleset["has_values"]
        assert ruleset["bot_levels"] == ["normal", "best"]
        game = await game_with_a_turn_to_play(site, alice)
        assert ok(await alice.get(f"/v1/games/{game['id']}/advice"))["unit"] == "chance"
        while game["status"] == "active":
            moved = ok(await alice.act(game, "moves", action=game["actions"][-1]))
            game = await own_turn(site, alice, moved["game"])
        review = ok(await alice.get(f"/v1/games/{game['id']}/review"))
        assert review["seats"][1]["lost"] == 0


async def test_a_learnt_game_has_hints_but_no_review(kind, start):
    saved(kind, learnt(kind, 1))
    async with start() as site:
        alice = await site.guest()
        [ruleset] = await alice.every("/v1/rulesets")
        assert not ruleset["has_values"]
        assert ruleset["bot_levels"] == ["normal", "best"]
        game = await game_with_a_turn_to_play(site, alice)
        assert ok(await alice.get(f"/v1/games/{game['id']}/advice"))["unit"] is None


async def test_the_log_says_why_a_file_is_not_used(kind, start, caplog):
    file = saved(kind, solved(kind))
    file.write_bytes(file.read_bytes()[:100])
    async with start() as site:
        [ruleset] = await (await site.guest()).every("/v1/rulesets")
    assert ruleset["bot_levels"] == ["normal"]
    [warning] = [each.message for each in caplog.records if each.levelno == logging.WARNING]
    assert warning.startswith(f"{file} is not used, as it is damaged.")


@pytest.mark.parametrize(
    ("is_trained", "loaded"), [(False, []), (True, [b"dicehall.skill.trained.file"])]
)
def test_a_server_loads_no_numpy_and_no_reader_until_there_is_a_file(
    kind, path, is_trained, loaded
):
    if is_trained:
        saved(kind, learnt(kind, 1))
    program = (
        "import sys, api.app, domain.workers.__main__\n"
        "api.app.create_app(api.settings.load_settings())\n"
        "print(*{'numpy', 'dicehall.skill.trained.file'} & sys.modules.keys())"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", program], cwd=path.parent, env=environment(games=f"pig,{path}")
    )
    assert output.split() == loaded
