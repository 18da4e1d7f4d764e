"""A restore does not let back in those who were shut out since the backup."""

import os
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from types import SimpleNamespace

import pytest

from domain.cleanup import account_cleanup
from domain.games.play import restores
from domain.storage.sqlite import backups
from tests.moderation.steps import set_role
from tests.support.client import PASSWORD, ok, sign_in
from tests.support.clubs import App, at_club, by_key, moderate, new_key, promote
from tests.support.site import A_WEDNESDAY_NOON, open_site
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio

NEW_PASSWORD = "another long phrase"


@pytest.fixture
def path(tmp_path):
    migrated_sqlite(tmp_path / "dicehall.db")
    return tmp_path / "dicehall.db"


@pytest.fixture
def backup(path):
    return path.with_name("backup.db")


@asynccontextmanager
async def served(path, seconds=0):
    async with open_site(
        f"sqlite:///{path}", A_WEDNESDAY_NOON + timedelta(seconds=seconds)
    ) as site:
        await site.beat()
        yield site


@pytest.fixture
async def past(path, backup):
    """A backup, and then one of everything that a restore must not undo."""
    async with served(path) as site:
        backups.back_up(path, path.with_name("first.db"))
        names = ("admin", "deputy", "owner", "changer", "leaver", "troll", "quitter")
        them = SimpleNamespace(**{name: await site.register(f"the_{name}") for name in names})
        them.claimer, them.pardoned = await site.guest(), await site.guest()
        for admin in (them.admin, them.deputy):
            await promote(site, admin)
        app = them.app = await App.of(them.owner)
        them.by_leaked_key, them.kept_key = (
            await app.member("x"),
            await new_key(them.owner, app.club),
        )
        backups.back_up(path, backup)

        await site.wait(seconds=5)
        ok(await them.owner.request("DELETE", at_club(app.club, f"/keys/{app.key['id']}")), 204)
        change = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
        ok(await them.changer.post("/v1/me/password", change), 204)
        ok(await them.claimer.post("/v1/me/claim", {"username": "claimer", "password": PASSWORD}))
        ok(await them.quitter.post("/v1/auth/logout"), 204)
        ok(await them.leaver.request("DELETE", "/v1/me"), 204)
        await set_role(site, them.deputy, admin=False)
        for banned in (them.troll, them.pardoned, await site.guest()):
            await moderate(them.admin, banned, banned=True)
        await moderate(them.admin, them.pardoned, banned=False)
        ok(await (await site.guest()).request("DELETE", "/v1/me"), 204)
    return them


def spoil(path, table, at=0, length=4096):
    with closing(sqlite3.connect(path)) as raw:
        [(page,)] = raw.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096 + at)
        file.write(bytes(length))


async def status_of(site, player, route="/v1/me"):
    return (await player.through(site.http).get(route)).status_code


async def notices_of(site, player):
    return [
        (n["type"], n["club_id"]) for n in await player.through(site.http).every("/v1/me/notices")
    ]


@pytest.mark.parametrize(
    "before",
    [
        pytest.param(lambda path, backup: None, id="sound"),
        pytest.param(lambda path, backup: spoil(path, "events"), id="damaged elsewhere"),
        pytest.param(lambda path, backup: backups.restore(backup, path), id="restored already"),
    ],
)
async def test_a_restore_carries_over_all_that_shut_someone_out(past, path, backup, before):
    before(path, backup)
    assert backups.restore(backup, path).gap is None
    async with served(path, 10) as site:
        assert (await by_key(site.http, past.app.key, "x")).status_code == 401
        assert await status_of(site, past.by_leaked_key) == 401
        ok(await by_key(site.http, past.kept_key, "x"))
        assert await notices_of(site, past.owner) == []

        assert (await sign_in(site.http, "the_changer")).status_code == 401
        ok(await sign_in(site.http, "the_changer", NEW_PASSWORD))
        ok(await sign_in(site.http, "claimer"))
        assert await status_of(site, past.quitter) == 401
        assert (await site.refresh(past.quitter.tokens["refresh_token"])).status_code == 401
        assert await status_of(site, past.deputy, "/v1/admin/reports") == 403
        assert await status_of(site, past.admin, "/v1/admin/reports") == 200
        assert (await sign_in(site.http, "the_troll")).json()["code"] == "banned"
        ok(await site.refresh(past.pardoned.tokens["refresh_token"]))

        assert await status_of(site, past.leaver) == 401
        await account_cleanup.finish_all(site.db)
    assert b"the_leaver" not in path.read_bytes()


async def test_a_ban_is_carried_over_once(past, path, backup):
    backups.restore(backup, path)
    async with served(path, 10) as site:
        await moderate(past.admin.through(site.http), past.troll, banned=False)
    async with served(path, 20) as site:
        ok(await sign_in(site.http, "the_troll"))


def start_afresh(path):
    path.unlink()
    migrated_sqlite(path)


@pytest.mark.parametrize(
    ("lose", "gap"),
    [
        (os.remove, "no database"),
        (lambda path: path.write_text("?" * 999), "cannot be read"),
        (lambda path: spoil(path, "logins"), "cannot be read"),
        # The count of its entries, so that it reads as empty, with no error.
        (lambda path: spoil(path, "ix_logins_user_id", at=3, length=2), "cannot be read"),
        (start_afresh, "older than the backup"),
        (lambda path: path.with_name("first.db").replace(path), "older than the backup"),
    ],
)
async def test_with_nothing_to_carry_over_from_every_key_is_revoked(past, path, backup, lose, gap):
    if gap == "older than the backup":
        with closing(sqlite3.connect(backup)) as raw, raw:
            raw.execute("UPDATE nodes SET seen_at = '2031-03-12 12:00:01.000000'")
    lose(path)
    assert gap in backups.restore(backup, path).gap
    await assert_every_key_is_revoked(past, path)


async def test_a_new_site_in_the_lost_ones_place_ends_nobodys_login(past, path, backup):
    start_afresh(path)
    async with served(path, 8):
        pass
    assert "lacks some of the backup's accounts" in backups.restore(backup, path).gap
    await assert_every_key_is_revoked(past, path)


async def test_an_older_backup_that_was_served_since_brings_back_no_old_password(path, backup):
    async with served(path) as site:
        ada = await site.register("ada")
        backups.back_up(path, older := path.with_name("older.db"))
        change = {"current_password": PASSWORD, "new_password": NEW_PASSWORD}
        ok(await ada.post("/v1/me/password", change), 204)
        await site.guest()
        backups.back_up(path, backup)
    older.replace(path)
    async with served(path, 5):
        pass
    assert backups.restore(backup, path).gap
    async with served(path, 10) as site:
        ok(await sign_in(site.http, "ada", NEW_PASSWORD))


@pytest.mark.parametrize("then_restored", [False, True])
async def test_a_backup_put_in_place_by_hand_loses_every_key(past, path, backup, then_restored):
    path.write_bytes(backup.read_bytes())
    if then_restored:
        assert "a backup too" in backups.restore(backup, path).gap
    await assert_every_key_is_revoked(past, path)


async def assert_every_key_is_revoked(past, path):
    async with served(path, 10) as site:
        for key in (past.app.key, past.kept_key):
            assert (await by_key(site.http, key, "x")).status_code == 401
        assert await status_of(site, past.by_leaked_key) == 401
        assert await notices_of(site, past.owner) == [("keys_revoked", past.app.club["id"])]
        ok(await site.refresh(past.claimer.tokens["refresh_token"]))


async def test_each_declared_restore_revokes_keys_and_the_notices_do_not_pile_up(site, alice):
    app = await App.of(alice)
    for key in (app.key, None):
        key = key or await new_key(alice, app.club)
        await restores.after_restore(site.db)
        assert (await by_key(site.http, key, "x")).status_code == 401
    assert await notices_of(site, alice) == [("keys_revoked", app.club["id"])]
