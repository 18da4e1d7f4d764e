"""A game whose own code is slow, hangs, raises or exits, on a site that goes on."""

import asyncio
import json
from datetime import timedelta

import psutil
import pytest

from api.http.logs import JsonFormatter
from domain.kinds import catalog
from tests.kit.table import move
from tests.support.client import connect, guest, ok, race, refusal, seated, to_move
from tests.support.server import wait_until
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

SLIP = '''
import os, pathlib, sys, time
import dicehall

class Say(dicehall.Action):
    word: str

class Said(dicehall.Event):
    word: str

    def sentence(self, name):
        return sys.exit() if self.word == "sentence" else f"{name} spoke."

class Faults(dicehall.Options):
    """The bot's, by the number of moves made."""

    script: tuple[str, ...] = ()
    folder: str = ""

class Slip(dicehall.Game):
    """Say a word."""

    achievements = [dicehall.Achievement("odd", "Odd", "Exit.", 5, lambda *_: sys.exit(3))]
    options: Faults
    said: tuple[str, ...] = ()

    def actions(self):
        words = ("first", "chosen", "play", "display", "sentence", "misuse", "hang")
        return [Say(word=word) for word in words]

    def play(self, action, faces):
        if action.word == "play" or "unplayable" in self.options.script:
            sys.exit()
        while action.word == "hang":
            time.sleep(0.01)
        after = self.changed(said=(*self.said, action.word)).end_turn()
        said = Said(seat=self.seat, word=action.word)
        return after if action.word == "misuse" else (after, [said])

    def display(self, seat, name_of):
        yield dicehall.Text(text=sys.exit() if "display" in self.said else "Hi")

    def bot(self):
        print("Thinking", sys.stdin.read())
        fault = (*self.options.script[len(self.said) :], "")[0]
        if fault == "wait":
            folder = pathlib.Path(self.options.folder)
            (folder / "thinking").touch()
            while not (folder / "go").exists():
                pass
        while fault == "hang":
            time.sleep(1)
        if fault == "raise":
            raise LookupError("no idea")
        if fault == "exit":
            sys.exit(0)
        if fault == "die":
            os._exit(0)
        return Say(word="illegal" if fault == "cheat" else "chosen")
'''


def line_of(text):
    number = next(n for n, line in enumerate(SLIP.splitlines(), 1) if text in line)
    return f"(slip.py, line {number})"


def slip(*script, **rules):
    return {"kind": "slip", "seating": "online", "rules": {"script": script, **rules}}


@pytest.fixture
def file(tmp_path):
    (tmp_path / "slip.py").write_text(SLIP)
    return tmp_path / "slip.py"


@pytest.fixture
async def site(database_url, file):
    async with open_site(database_url, games=["race", "pig", str(file)]) as running:
        yield running


async def words(player, game):
    return [event["word"] for event in await player.events(game) if "word" in event]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("raise", f"LookupError: no idea {line_of('no idea')}"),
        ("exit", f"bot raised SystemExit(0) {line_of('sys.exit(0)')}"),
        ("hang", f"it took over 2 seconds {line_of('time.sleep(1)')}"),
        ("die", "its process ended"),
        ("cheat", "timeout must return a legal action, not Say(word='illegal')"),
    ],
)
async def test_a_failure_plays_the_first_action_and_the_miss_counts(
    site, alice, bob, caplog, fault, cause
):
    game = await seated(slip(fault), alice, bob)
    for _ in range(2):
        await site.wait(seconds=60)
    assert await words(alice, game) == ["first", "chosen"]
    assert [seat["timeouts"] for seat in (await alice.fresh(game))["seats"]] == [1, 1]
    assert f"Game {game['id']} of slip: timeout() failed: {cause}" in caplog.text


async def test_three_failures_running_cancel_a_game(site, alice, bob, carol):
    table = {"players": 3}
    mended = await seated(slip("raise", "raise", "", "raise", "raise") | table, alice, bob, carol)
    broken = await seated(slip("raise", "cheat", "exit") | table, alice, bob, carol)
    unplayable = await seated(slip("unplayable"), alice, bob)
    for _ in range(5):
        await site.wait(seconds=60)
    assert await words(alice, mended) == ["first", "first", "chosen", "first", "first"]
    for game, moves in (broken, 2), (unplayable, 0):
        game = await alice.fresh(game)
        assert (game["status"], game["notice"], game["move"]) == ("cancelled", "broken", moves)
        assert "its code failed" in (await alice.events(game))[-1]["message"]


async def test_a_slow_choice_holds_up_no_other_game_and_yields_to_the_players_own_move(
    site, alice, bob, tmp_path, monkeypatch
):
    monkeypatch.setattr("domain.games.play.kit_moves.POOL.seconds", 60)
    slow = await seated(slip("wait", "", "raise", folder=str(tmp_path)), alice, bob)
    other = await seated(slip(), alice, bob)
    waiting = asyncio.create_task(site.wait(seconds=60))
    assert ok(await alice.look(other, "/events", after=other["last_event"], wait=30))["items"]
    await asyncio.to_thread(wait_until, (tmp_path / "thinking").exists)
    # Both move, so that the same seat is due again when the old choice arrives.
    for _ in range(2):
        ok(await move(to_move(await alice.fresh(slow), alice, bob), slow, "say", word="first"))
    await waiting
    site.clock.now += timedelta(seconds=60)
    await site.beat()
    (tmp_path / "go").touch()
    await site.wait()
    assert await words(alice, slow) == ["first", "first", "first"]


async def test_a_worker_runs_the_source_that_the_server_loaded(site, alice, bob, file):
    file.write_text("raise SystemExit")
    game = await seated(slip(), alice, bob)
    await site.wait(seconds=60)
    assert await words(alice, game) == ["chosen"]


async def test_an_exit_or_a_misuse_in_a_move_is_a_500_logged_with_its_line(alice, caplog):
    game = await alice.create({"kind": "slip"})
    for word, line in (
        ("play", "            sys.exit()"),
        ("display", "yield dicehall.Text"),
        ("sentence", "spoke"),
        ("misuse", "def play"),
    ):
        assert refusal(await move(alice, game, "say", word=word)) == (500, "internal_error")
        logged = json.loads(JsonFormatter().format(caplog.records[-1]))
        assert logged["error"].endswith(line_of(line))
    assert await alice.fresh(game) == game


async def test_an_achievement_that_fails_does_not_stop_a_deletion(alice, bob):
    game = await seated(slip(), alice, bob)
    assert game["ranked"]
    ok(await bob.request("DELETE", "/v1/me"), 204)
    game = await alice.fresh(game)
    assert (game["status"], game["notice"]) == ("cancelled", "broken")


async def test_an_achievement_that_fails_does_not_trap_the_players(alice, bob, caplog):
    game = await seated(slip(), alice, bob)
    game = ok(await move(bob, game, "resign"))["game"]
    assert (game["status"], game["notice"]) == ("cancelled", "broken")
    assert "an achievement failed" in caplog.text
    assert ok(await alice.get("/v1/leaderboards/slip_league/me"))["games_left"] == 10


async def test_a_stuck_server_logs_where_and_its_workers_die_with_it(serve, file):
    catalog.install(["race", str(file)])
    server = serve(games=f"race,{file}")
    children = psutil.Process(server.process.pid).children
    async with connect(server) as http:
        player = await guest(http)
        ok(await player.act(await player.create(race()), "turn"))
        assert not children()
        game = await player.create({"kind": "slip", "bots": 1})
        if game["current_seat"] == 1:
            game = ok(await move(player, game, "say", word="first"))["game"]
        assert ok(await player.look(game, "/events", after=game["last_event"], wait=30))["items"]
        [worker] = children()
        hanging = asyncio.create_task(move(player, game, "say", word="hang"))
        await asyncio.to_thread(wait_until, lambda: "stuck" in server.log.read_text())
        server.process.kill()
        server.process.wait()
        await asyncio.gather(hanging, return_exceptions=True)
    [stuck] = [json.loads(line) for line in server.log.read_text().splitlines() if "stuck" in line]
    assert "slip.py" in stuck["message"]
    assert "in play" in stuck["traceback"][-1]
    await asyncio.to_thread(wait_until, lambda: has_ended(worker))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
