"""A real server that is paused or stopped, or whose worker is killed."""

import asyncio
import signal

import psutil
import pytest

from domain.kinds import catalog
from tests.process.patience import eventually
from tests.support.client import connect, guest, ok, online, race, refusal, seated
from tests.support.server import METRICS_TOKEN

pytestmark = pytest.mark.anyio

# Its bot is killed at its first thought, and paused with the server at its second.
THINKER = """
import os, pathlib, signal, time
from dicehall.games.pig import *

class Thinker(Pig):
    def bot(self):
        for trouble in ("killed", "paused"):
            if not pathlib.Path(trouble).exists():
                pathlib.Path(trouble).touch()
                os.kill(os.getpid(), signal.SIGKILL if trouble == "killed" else signal.SIGSTOP)
                time.sleep(0.5)
        return Roll()
"""


async def test_a_killed_worker_and_a_long_pause_cost_no_turn(serve, tmp_path):
    (tmp_path / "thinker.py").write_text(THINKER)
    # Replies are checked against the schemas of this process's kinds.
    catalog.install(["race", str(tmp_path / "thinker.py")])
    server = serve("--game", "thinker.py")
    async with connect(server) as http:
        ada = await guest(http)
        game = await ada.create({"kind": "thinker", "bots": 1})
        while game["current_seat"] == 1 and not (tmp_path / "killed").exists():
            game = ok(await ada.act(game, "moves", action=game["actions"][-1]))["game"]
        await eventually(lambda: asyncio.to_thread((tmp_path / "paused").exists))
        timed = await seated(online(50, turn_seconds=8), ada, await guest(http))
        process = psutil.Process(server.process.pid)
        process.suspend()
        await asyncio.sleep(9)
        for each in (process, *process.children()):
            each.resume()

        async def the_bot_has_moved():
            return (await ada.fresh(game))["move"] > game["move"]

        await eventually(the_bot_has_moved)
        assert (await ada.fresh(timed))["move"] == 0
        metrics = await http.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    assert 'dicehall_worker_failures_total{fault="game",pool="bots"} 0.0' in metrics.text
    assert "most recent call first" not in server.log.read_text()


@pytest.mark.parametrize(("workers", "seconds"), [("1", "600"), ("2", "4")])
async def test_a_draining_node_is_not_ready_but_serves_all_else(serve, workers, seconds):
    server = serve("--workers", workers, drain_seconds=seconds)
    async with connect(server) as http:
        ada = await guest(http)
        game = await ada.create(race(50))
        ok(await http.get("/readyz"))
        server.process.terminate()

        async def is_not_ready():
            reply = await http.get("/readyz")
            return reply.is_error and reply

        assert refusal(await eventually(is_not_ready)) == (503, "unavailable")
        server.process.terminate()
        ok(await ada.act(game, "turn"))
        ok(await http.get("/healthz"))
    if workers == "1":
        server.process.send_signal(signal.SIGINT)
    assert server.process.wait(60) == 0


SLOW_ADVISER = """
import pathlib, time
from dicehall.games.pig import *

class Adviser(Pig):
    def bot(self):
        with open("asked", "a") as asked:
            asked.write("x")
        while not pathlib.Path("go").exists():
            pass
        return Roll()
"""


async def test_work_for_a_client_that_has_gone_is_dropped(serve, tmp_path):
    (tmp_path / "adviser.py").write_text(SLOW_ADVISER)
    catalog.install([str(tmp_path / "adviser.py")])
    async with connect(serve("--game", "adviser.py")) as http:
        ada = await guest(http)
        game = await ada.create({"kind": "adviser", "players": 2})
        first = asyncio.create_task(ada.look(game, "/advice"))
        await eventually(lambda: asyncio.to_thread((tmp_path / "asked").exists))
        for _ in range(3):
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(ada.look(game, "/advice"), 0.2)
        ok(await http.get("/healthz"))
        (tmp_path / "go").touch()
        ok(await first)
        ok(await ada.look(game, "/advice"))
    assert (tmp_path / "asked").read_text() == "xx"
