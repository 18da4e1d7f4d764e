"""The two promises, against what each release stored and offered. Never edit those files.

1.0.0-supplement was written by release 1.0.0 too, and has what its first folder lacks.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from dicehall.engine.record import Record
from domain.kinds import catalog
from domain.kinds.registry import KINDS
from tests.contract.compatibility import breaking_changes
from tests.contract.write_release import commands, write
from tests.contract.write_schema import current_schema
from tests.kit.table import play_to_the_end
from tests.support.client import Player, ok, play_out, refusal, sign_in
from tests.support.clubs import by_key
from tests.support.dumps import psql
from tests.support.records import verify
from tests.support.site import open_site

RELEASES = Path(__file__).with_name("releases")
# Words for people, and what is not stored for good.
MAY_DIFFER = {"message", "description", "display", "online"}
# Each has its upgrade step in CHANGELOG.md.
ON_PURPOSE = {
    *(
        f"{route} 200.{field}: may now be null"
        for route in ("GET /v1/games/{}/odds", "POST /v1/odds")
        for field in ("best_action", "best_action_to_win")
    ),
    "GET /metrics: needs other credentials",
}
NEW_VALUES = (".notice: may now be interrupted",)
# All kinds share these shapes, but only a game that uses steps or mixed dice has the new forms.
ONLY_IN_NEW_KINDS = (".by: may now be rules", ".sides: may now be array")


def each_released(pattern):
    files = sorted(RELEASES.glob(f"*/{pattern}"))
    assert files
    return pytest.mark.parametrize(
        "file", files, ids=lambda file: f"{file.parent.name}-{file.stem}"
    )


def load(path):
    return json.loads(path.read_text())


def as_known_to(old, new):
    """`new` as a client of `old` reads it: without later fields, and whatever MAY_DIFFER."""
    if isinstance(old, dict) and isinstance(new, dict):
        kept = old.keys() & new.keys()
        return {
            key: old[key] if key in MAY_DIFFER else as_known_to(old[key], new[key]) for key in kept
        }
    if isinstance(old, list) and isinstance(new, list):
        return [*map(as_known_to, old, new), *new[len(old) :]]
    return new


def without_others_actions(game, player):
    """Up to 1.2.0, a game with secrets showed everyone the mover's."""
    seat = game["current_seat"]
    if KINDS[game["kind"]].may_hide and seat and game["seats"][seat - 1]["user_id"] != player.id:
        return game | {field: [] for field in game.keys() & {"actions", "ranges", "controls"}}
    return game


def assert_still_holds(old, new):
    assert as_known_to(old, new) == old


@each_released("openapi.json")
def test_its_clients_can_still_send_and_read_all_that_they_could(file):
    changes = breaking_changes(load(file), current_schema())
    allowed = NEW_VALUES + ONLY_IN_NEW_KINDS
    faults = [f for f in changes if f not in ON_PURPOSE and not f.endswith(allowed)]
    assert not faults, "\n".join(faults)


@each_released("commands.json")
def test_its_commands_and_flags_are_still_offered(file):
    assert set(load(file)) - set(commands()) == set()


@each_released("record-*.json")
def test_its_records_verify(file):
    record = Record.model_validate(load(file))
    if (game_file := file.with_name(f"{record.kind}.py")).exists():
        catalog.install([str(game_file)])
    verify(record)
    assert file.stem == f"record-{record.kind}"


@each_released("dump.sql")
@pytest.mark.anyio
async def test_its_sqlite_database_opens_whole_and_its_games_play_on(file, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        raw.executescript(file.read_text(encoding="utf-8"))
    await carry_on(f"sqlite:///{tmp_path}/old.db", load(file.with_name("replies.json")))


@each_released("postgres-dump.sql")
@pytest.mark.anyio
async def test_its_postgres_database_opens_whole_and_its_games_play_on(
    file, postgres, postgres_programs
):
    url = postgres.new_database()
    psql(postgres_programs, url, file.read_text(encoding="utf-8"))
    await carry_on(url, load(file.with_name("postgres-replies.json")))


@pytest.mark.slow
@pytest.mark.anyio
async def test_this_version_can_be_frozen_and_keeps_its_own_promises(
    tmp_path, postgres, postgres_programs
):
    await asyncio.to_thread(write, folder := tmp_path / "next")
    test_its_clients_can_still_send_and_read_all_that_they_could(folder / "openapi.json")
    test_its_records_verify(folder / "record-liars_dice.json")
    await test_its_sqlite_database_opens_whole_and_its_games_play_on(folder / "dump.sql", tmp_path)
    await test_its_postgres_database_opens_whole_and_its_games_play_on(
        folder / "postgres-dump.sql", postgres, postgres_programs
    )


async def carry_on(database_url, then):
    at = datetime.fromisoformat(then["at"])
    async with open_site(database_url, at, interruption_seconds=120) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        bob = Player(site.http, ok(await site.refresh(then["guest_tokens"]["refresh_token"])))
        for repeat in then.get("repeats", ()):
            reply = await ada.post(*repeat["request"])
            assert_still_holds(repeat["reply"], [reply.status_code, reply.json()])
        games = await ada.every("/v1/games")
        assert {game["status"] for game in games} == {"waiting", "active", "finished"}
        assert_still_holds([without_others_actions(game, ada) for game in then["games"]], games)
        assert_still_holds(then["events"], [await ada.events(game) for game in games])
        assert_still_holds(then["me"], await ada.me())
        assert_still_holds(then["board"], await ada.every("/v1/leaderboards/race"))
        for path, page in then.get("pages", {}).items():
            assert_still_holds(page, ok(await ada.request("GET", path)))
        shown = ok(await bob.get(f"/v1/users/{ada.id}"))
        for field in ("stats", "xp", "best_score"):
            assert_still_holds(then.get("profile", then["me"])[field], shown[field])
        if "club_key" in then:
            assert {club["private_results"] for club in await ada.every("/v1/clubs")} == {True}
            ok(await by_key(site.http, then["club_key"], "chat:1"))
        assert ok(await ada.act(games[0], "turn", key="stored-key"))["game"] == games[0]
        for game in games:
            joined = ok(await bob.act(game, "join")) if game["status"] == "waiting" else game
            play = play_to_the_end if "view" in game else play_out
            await ada.verified_record(finished := await play(joined, ada, bob))
            await assert_replays_and_reviews(ada, finished)


async def assert_replays_and_reviews(player, game):
    steps = await player.every(f"/v1/games/{game['id']}/replay", limit=100)
    assert [step["move"] for step in steps] == list(range(game["move"] + 1))
    assert steps[-1]["game"] == await player.fresh(game)
    reply = await player.look(game, "/review")
    if KINDS[game["kind"]].solver:
        assert len(ok(reply)["moves"]) == game["move"]
    else:
        assert refusal(reply) == (422, "odds_unavailable")
