"""The example programs, run as a reader would run them."""

import asyncio
import re
import shutil
import sys
from asyncio.subprocess import PIPE
from contextlib import aclosing
from pathlib import Path

import httpx
import pytest

from dicehall.client import Dicehall
from tests.clients.proxy import proxy_to
from tests.clients.steps import MANUAL
from tests.support.releases import each_released

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

ROOT = Path(__file__).parents[2]
BOT, COMMUNITY_BOT = ROOT / "examples" / "bot.py", ROOT / "examples" / "community_bot.py"


async def run(*command):
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
    try:
        output, errors = await asyncio.wait_for(process.communicate(), 140)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, output.decode().splitlines(), errors.decode()


async def race_against(server, bot, url):
    """What the bot complained of, once it has printed a whole race."""
    async with Dicehall(server.url) as hall:
        game = await (await hall.guest()).create_game(
            "race", seating="online", rules={"target": 15}
        )
        code = game["invite_code"].lower()
        running = asyncio.create_task(run(sys.executable, bot, f"{url}/", code[:4], code[4:]))
        async with aclosing(hall.updates()) as updates:
            while not (update := await anext(updates)).over:
                if hall.is_my_turn(update.game):
                    await hall.move(update.game, {"type": "turn"})
        status, printed, errors = await running
        assert (status, printed) == (0, [each["message"] for each in await hall.events(game["id"])])
        return errors


@each_released("bot.py")
async def test_a_releases_bot_still_plays(shared_server, file):
    assert await race_against(shared_server, file, shared_server.url) == ""


async def test_the_bot_plays_through_a_proxys_502s(shared_server):
    async with proxy_to(shared_server, lose_every=2) as proxy:
        assert "status 502" in await race_against(shared_server, BOT, proxy.url)


async def test_the_bot_says_in_one_line_why_it_cannot_play(shared_server):
    status, _, errors = await run(sys.executable, BOT, shared_server.url, "NOSUCHCODE")
    assert (status, errors.count("\n"), "(not_found)" in errors) == (1, 1, True)


@pytest.mark.parametrize("kind", ["race", "pig", "yacht", "liars_dice"])
async def test_two_bots_meet_by_quick_match_and_play_any_kind(shared_server, kind):
    command = sys.executable, BOT, shared_server.url, "--quick", kind
    one, other = await asyncio.gather(run(*command), run(*command))
    assert (one[0], one[2], other[0], other[2]) == (0, "", 0, "")
    assert (len(one[1]), one[1][-1]) == (len(other[1]), other[1][-1])


@each_released("community_bot.py")
async def test_a_releases_community_bot_still_runs_a_knockout(shared_server, file):
    status, board, errors = await run(sys.executable, file, shared_server.url)
    assert (status, errors, len(board)) == (0, "", 16)
    # Those before 1.3.0 may print the board while the final's loser still rolls.
    assert len(re.findall(r"won [34], and the cup", "\n".join(board))) == 1


async def test_the_community_bot_runs_a_knockout_and_prints_the_clubs_board(shared_server):
    assert len(COMMUNITY_BOT.read_text().splitlines()) < 60
    status, board, errors = await run(sys.executable, COMMUNITY_BOT, shared_server.url)
    assert (status, errors) == (0, "")
    assert re.fullmatch(r"1\. Member \d+ won 4, and the cup", board[0])
    assert re.findall(r"won (\d)", "\n".join(board)) == list("4322111100000000")


# Ends the game between the Node bot's sight of its turn and its move.
TOO_LATE = """
const realFetch = fetch;
globalThis.fetch = async (url, options) => {
  if (`${url}`.endsWith("/moves")) {
    const headers = { ...options.headers, "Idempotency-Key": "resign" };
    await realFetch(url, { ...options, headers, body: '{"action": {"type": "resign"}}' });
  }
  return realFetch(url, options);
};
"""


@pytest.mark.parametrize("mishap", ["", TOO_LATE], ids=["smoothly", "with a late move"])
async def test_the_two_clients_that_open_the_manual_play_each_other(
    shared_server, tmp_path, mishap
):
    node = shutil.which("node") or pytest.skip("Node is not on PATH")

    python, script = (re.search(f"```{tag}\n(.*?)```", MANUAL, re.S)[1] for tag in ("python", "js"))
    assert len([line for line in python.splitlines() if line]) <= 15
    (tmp_path / "bot.py").write_text(python)
    (tmp_path / "bot.mjs").write_text(mishap + script)
    (tmp_path / "client.mjs").write_bytes(httpx.get(f"{shared_server.url}/client.js").content)
    one, other = await asyncio.gather(
        run(sys.executable, tmp_path / "bot.py", shared_server.url, "pig"),
        run(node, tmp_path / "bot.mjs", shared_server.url, "pig"),
    )
    assert (one[0], one[2]) == (0, "")
    assert one == other
    assert one[1] in (["The winner is seat 1"], ["The winner is seat 2"])
