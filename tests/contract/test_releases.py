"""The two promises, against what each release stored and offered. Never edit those files."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from domain.rules.record import Record, verify
from tests.contract.write_schema import current_schema
from tests.support.client import Player, ok, play_out, sign_in
from tests.support.site import open_site

RELEASES = sorted((Path(__file__).parent / "releases").iterdir())
PROSE = {"message", "description", "summary", "title", "examples", "info", "tags"}

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def load(path):
    return json.loads(path.read_text())


def still_holds(old, new):
    """Whether `new` has all that `old` had. It may have more, and its prose may differ."""
    if isinstance(old, dict):
        kept = old.keys() - PROSE
        return isinstance(new, dict) and all(k in new and still_holds(old[k], new[k]) for k in kept)
    if isinstance(old, list):
        later = iter(new if isinstance(new, list) else ())
        return all(any(still_holds(item, each) for each in later) for item in old)
    return old == new


def test_its_routes_fields_and_error_codes_are_still_offered(release):
    old, new = load(release / "openapi.json"), current_schema()
    offered = {**old["paths"], **old["components"]["schemas"], **old["components"]["examples"]}
    today = {**new["paths"], **new["components"]["schemas"], **new["components"]["examples"]}
    offered = {name: {} if "value" in part else part for name, part in offered.items()}
    assert [name for name in offered if not still_holds(offered[name], today.get(name))] == []


@pytest.mark.parametrize("kind", ["three_dice", "race"])
def test_its_records_verify(release, kind):
    record = Record.model_validate(load(release / f"record-{kind}.json"))
    verify(record)
    assert record.kind == kind


@pytest.mark.anyio
async def test_its_database_opens_whole_and_its_games_play_on(release, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        raw.executescript((release / "dump.sql").read_text(encoding="utf-8"))
    then = load(release / "replies.json")
    async with open_site(
        f"sqlite:///{tmp_path}/old.db", datetime.fromisoformat(then["at"])
    ) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        bob = Player(site.http, ok(await site.refresh(then["guest_tokens"]["refresh_token"])))
        games = await ada.every("/v1/games")
        assert {game["status"] for game in games} == {"waiting", "active", "finished"}
        assert still_holds(then["games"], games)
        assert still_holds(then["events"], [await ada.events(game) for game in games])
        assert still_holds(then["me"], await ada.me())
        assert still_holds(then["board"], await ada.every("/v1/leaderboards/race"))
        assert ok(await ada.act(games[0], "turn", key="stored-key"))["game"] == games[0]
        for game in games:
            joined = ok(await bob.act(game, "join")) if game["status"] == "waiting" else game
            await ada.verified_record(await play_out(joined, ada, bob))
