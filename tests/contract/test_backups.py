"""A release's SQLite backup, put back with `dicehall restore`.

On PostgreSQL a backup is pg_dump's output, which test_releases.py opens.
"""

import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from domain.players import deletion
from domain.storage.sqlite import backups
from tests.contract.old_sites import assert_still_holds, without_others_actions
from tests.kit.table import play_to_the_end
from tests.support.client import PASSWORD, Player, ok, play_out, sign_in
from tests.support.releases import each_released, load
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


def without_rating(seat):
    return seat | {"rating": None} if "rating" in seat else seat


@each_released("dump.sql")
async def test_its_backup_gets_what_happened_after_the_upgrade_and_keeps_its_schema(file, tmp_path):
    path, backup = tmp_path / "dicehall.db", tmp_path / "backup.db"
    with closing(sqlite3.connect(path)) as raw:
        raw.executescript(file.read_text(encoding="utf-8"))
    revision = backups.back_up(path, backup)
    then = load(file.with_name("replies.json"))
    url, at = f"sqlite:///{path}", datetime.fromisoformat(then["at"]) + timedelta(seconds=1)
    async with open_site(url, at) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        bob = Player(site.http, ok(await site.refresh(then["guest_tokens"]["refresh_token"])))
        change = {"current_password": PASSWORD, "new_password": "another long phrase"}
        ok(await ada.post("/v1/me/password", change), 204)
        await site.db.write(deletion.begin, bob.id)
    assert backups.restore(backup, path).gap is None
    assert backups.back_up(path, tmp_path / "restored.db") == revision
    async with open_site(url, at) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada", change["new_password"])))
        assert (await ada.get(f"/v1/users/{bob.id}")).status_code == 404


@each_released("dump.sql")
@pytest.mark.parametrize("taken_by", ["the release", "this version"])
async def test_its_backup_is_restored_whole_and_plays_on_unranked(
    file, taken_by, dicehall, tmp_path
):
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        # The releases copied the pages, so their backups are in WAL mode.
        raw.executescript(f"PRAGMA journal_mode=WAL; {file.read_text(encoding='utf-8')}")
    backup = tmp_path / ("old.db" if taken_by == "the release" else "before-upgrade.db")
    if taken_by == "this version":
        assert dicehall("backup", backup, database_url="sqlite:///old.db")[::2] == (0, "")
    saved = backup.read_bytes()
    assert dicehall("restore", backup)[::2] == (0, "")

    then = load(file.with_name("replies.json"))
    url, at = f"sqlite:///{tmp_path}/dicehall.db", datetime.fromisoformat(then["at"])
    async with open_site(url, at) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        bob = Player(site.http, ok(await site.refresh(then["guest_tokens"]["refresh_token"])))
        assert_still_holds(then["me"], await ada.me())
        assert_still_holds(then["board"], await ada.every("/v1/leaderboards/race"))
        for old, events in zip(then["games"], then["events"], strict=True):
            assert_still_holds(events, (await ada.events(old))[: len(events)])
            game = ok(await ada.get(f"/v1/games/{old['id']}"))
            if old["status"] == "finished":
                assert_still_holds(old, game)
                continue
            assert game["ranked"] is False
            assert not game["rated"]
            assert game["notice"] == "restored"
            if not game["tournament_id"]:
                terms = ("ranked", "rated", "unrated_reason", "notice", "last_event")
                changed = {name: game[name] for name in terms}
                changed["seats"] = [without_rating(seat) for seat in old["seats"]]
                assert_still_holds(without_others_actions(old, ada) | changed, game)
                joined = ok(await bob.act(game, "join")) if game["status"] == "waiting" else game
                play = play_to_the_end if "view" in game else play_out
                await ada.verified_record(await play(joined, ada, bob))
    assert backup.read_bytes() == saved
