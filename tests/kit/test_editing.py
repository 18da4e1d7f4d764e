"""Editing a game that has stored games. Each edit is a restart of a real server."""

import asyncio
import json
from types import SimpleNamespace

import httpx
import pytest

from dicehall.client import Dicehall
from tests.kit.pot import DOUBLED, ONLINE, POT, UNAVAILABLE, WITH_RANDOM, edited, play, result_of
from tests.support.client import connect, guest, ok, race, refusal, seated, to_move
from tests.support.server import Server, wait_until

pytestmark = [pytest.mark.anyio, pytest.mark.slow]

BREAKING = {
    "an event renamed": {"Rolled": "Threw"},
    "a field renamed": {"face:": "pips:", "self.face": "self.pips", "face=": "pips="},
    "an action renamed": {"Roll(": "Toss(", "Roll)": "Toss)"},
    "a rule changed": DOUBLED,
    "the version raised": {"version = 1": "version = 2", "pot:": "heap:", "self.pot": "self.heap"},
    "random in the rules": WITH_RANDOM,
}
HARMLESS = {
    "words, display and bot": {
        "Roll into": "Throw into",
        "    def display": "    def bot(self):\n        return Roll()  # bold\n\n    def display",
        "Pot: ": "At stake: ",
    },
    "the same rules in other code": {
        "pot: int = 0": "pot: int = 0\n    rolls: int = 0",
        "pot=self.pot + faces[0]": "pot=sum(faces, self.pot), rolls=self.rolls + 1",
    },
}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("edits")
    (folder / "pot.py").write_text(POT)
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").new_database() if on_postgres else "sqlite:///d.db"
    with Server.dicehall(folder, games="race,pot.py", database_url=url) as running:
        yield running


def restart(server, source):
    """Returns what it has logged by the time that it serves."""
    server.stop()
    (server.log.parent / "pot.py").write_text(source)
    server.log.unlink()
    server.start()
    wait_until(lambda: "/healthz" in server.log.read_text())
    return server.log.read_text()


@pytest.fixture(scope="module")
async def stored(server):
    """One finished game, and for each edit one in play, all made by the first file."""
    async with connect(server) as http:
        ada, bob = players = await guest(http, "Ada"), await guest(http, "Bob")
        finished = await play(await seated(ONLINE, *players), players, "roll", "roll", "hold")
        in_play = {
            name: await play(await seated(ONLINE, *players), players, "roll")
            for name in (*BREAKING, *HARMLESS, "put back")
        }
        record = ok(await ada.look(finished, "/record"))
        events, other = await ada.events(finished), await ada.create(race())
    async with httpx.AsyncClient(
        base_url=server.url, timeout=60, headers={"Connection": "close"}
    ) as http:
        ada, bob = ada.through(http), bob.through(http)
        yield SimpleNamespace(
            ada=ada,
            bob=bob,
            finished=finished,
            in_play=in_play,
            record=record,
            events=events,
            other=other,
        )


def without_messages(events):
    return [{**event, "message": None} for event in events]


async def first_updates(server, player):
    """The ids of the games that the Python client tells of, up to the race."""
    ids = []
    async with Dicehall(server.url) as hall, asyncio.timeout(30):
        await hall.resume(player.tokens["refresh_token"])
        async for update in hall.updates():
            ids.append(update.game["id"])
            if update.game["kind"] == "race":
                break
        player.tokens["refresh_token"] = hall.refresh_token
    return ids


@pytest.mark.parametrize("edit", BREAKING)
async def test_an_edit_that_changes_what_happened_stops_games_and_keeps_results(
    server, stored, edit
):
    ada, finished, game = stored.ada, stored.finished, stored.in_play[edit]
    log = restart(server, edited(BREAKING[edit]))
    assert f"{len(stored.in_play)} unfinished games of pot cannot go on" in log

    assert result_of(ok(await ada.look(finished))) == result_of(finished)
    assert ok(await ada.look(finished, "/record")) == stored.record
    events = await ada.events(finished)
    assert without_messages(events) == without_messages(stored.events)
    mover = finished["seats"][finished["order"][0] - 1]["name"]
    worded = [event["message"] for event in events if event["type"] == "pot.rolled"]
    as_before = [event["message"] for event in stored.events if event["type"] == "pot.rolled"]
    is_renamed = edit in ("an event renamed", "a field renamed")
    assert worded == ([f"{mover}: rolled."] * 2 if is_renamed else as_before)
    listed = await ada.every("/v1/games", status="finished")
    assert finished["id"] in [each["id"] for each in listed]
    for path in "/replay?limit=1", "/review":
        reply = await ada.request("GET", f"/v1/games/{finished['id']}{path}")
        assert refusal(reply) == UNAVAILABLE

    assert refusal(await ada.look(game)) == UNAVAILABLE
    hold = await to_move(game, ada, stored.bob).act(game, "moves", action={"type": "hold"})
    assert refusal(hold) == UNAVAILABLE
    assert await first_updates(server, ada) == [stored.other["id"]]

    before = await ada.me()
    cancelled = ok(await ada.post(f"/v1/games/{game['id']}/resign"))["game"]
    del stored.in_play[edit]
    assert cancelled["status"] == "cancelled"
    assert cancelled["notice"] == "rules_changed"
    assert await ada.me() == before
    assert "rules have changed" in (await stored.bob.events(game))[-1]["message"]


@pytest.mark.parametrize("source", [*HARMLESS, "put back"])
async def test_games_go_on_under_any_rules_that_give_their_events(server, stored, dicehall, source):
    ada, players = stored.ada, (stored.ada, stored.bob)
    if source == "put back":
        assert "cannot go on" in restart(server, edited(BREAKING["a rule changed"]))
    assert "cannot go on" not in restart(server, edited(HARMLESS.get(source, {})))
    assert await ada.events(stored.finished) == stored.events
    steps = await ada.every(f"/v1/games/{stored.finished['id']}/replay")
    assert result_of(steps[-1]["game"]) == result_of(stored.finished)
    assert steps[-1]["game"]["display"] != []
    listed = await ada.every("/v1/games", kind="pot", status="active")
    assert {game["id"] for game in listed} == {game["id"] for game in stored.in_play.values()}

    game = await play(stored.in_play.pop(source), players, "roll", "hold")
    record = json.dumps(ok(await ada.look(game, "/record"))).encode()
    assert dicehall("verify", "-", "--game", server.log.parent / "pot.py", stdin=record)[0] == 0
