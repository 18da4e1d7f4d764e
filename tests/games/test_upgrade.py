import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.support.client import Player, ok, sign_in
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

DUMP = Path(__file__).parents[1] / "contract/releases/1.0.0/dump.sql"


async def test_games_from_release_1_0_0_are_found_by_every_new_list(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        raw.executescript(DUMP.read_text(encoding="utf-8"))
        raw.execute("UPDATE games SET visibility = 'public'")
        # Her opponent asked for the rematch, so that Ada is the one who is awaited.
        [(opponent,)] = raw.execute("SELECT id FROM users WHERE username != 'ada'")
        waiting = "(SELECT id FROM games WHERE status = 'waiting')"
        raw.execute(f"UPDATE members SET user_id = ? WHERE game_id IN {waiting}", [opponent])
        raw.execute("UPDATE games SET host_id = ? WHERE status = 'waiting'", [opponent])
        [(then,)] = raw.execute("SELECT max(at) FROM events")
        raw.commit()
    async with open_site(
        f"sqlite:///{tmp_path}/old.db", datetime.fromisoformat(f"{then}Z")
    ) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        [rematch] = await ada.every("/v1/games", invited=True)
        assert rematch["invited"] == [ada.id]
        games = await ada.every("/v1/games")
        for field, value in (("kind", "race"), ("kind", "three_dice"), ("status", "finished")):
            wanted = [game["id"] for game in games if game[field] == value]
            assert [game["id"] for game in await ada.every("/v1/games", **{field: value})] == wanted
        in_play = await ada.every("/v1/lobby", status="active", kind="any")
        assert len(in_play) == 3
        for game in games:
            [start] = (event for event in await ada.events(game) if event["type"] == "started")
            assert game["started_at"] == start["at"]
