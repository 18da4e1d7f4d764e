"""Clubs with more members than one transaction should touch. Here the bounds are made small."""

import pytest
from sqlmodel import select

from domain.cleanup import account_cleanup, club_closing
from domain.clubs import roster
from domain.players import logins
from domain.storage.tables import EventRow, UserRow
from domain.storage.tables.clubs import ClubRow
from tests.moderation.steps import say
from tests.support.client import ok, online, refusal, seated
from tests.support.clubs import App, at_club, by_key, join, promote, remove
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


def every(db, column):
    return db.read(lambda tx: tx.session.exec(select(column)).all())


async def test_an_admins_club_has_no_cap(database_url, monkeypatch):
    monkeypatch.setattr(roster, "MAX_MEMBERS", 2)
    async with open_site(database_url, rate_limits="on") as site:
        app = await App.of(owner := await site.guest())
        await app.member("ann")
        assert refusal(await by_key(site.http, app.key, "ben")) == (409, "limit_reached")
        await promote(site, owner)
        await app.member("ben")
        assert ok(await join(await site.guest(), app.club))["members"] == 4


async def test_a_revoked_keys_tokens_all_end_though_few_logins_are_deleted(alice, monkeypatch):
    monkeypatch.setattr(logins, "ENDED_WITH_A_KEY", 1)
    app = await App.of(alice)
    members = [await app.member(name) for name in "abc"]
    ok(await alice.request("DELETE", at_club(app.club, f"/keys/{app.key['id']}")), 204)
    for member in members:
        assert refusal(await member.get("/v1/me")) == (401, "unauthenticated")


async def test_closing_answers_after_one_slice_and_jobs_do_the_rest(database_url, monkeypatch):
    async def held_back(db):
        pass

    clear_all = club_closing.clear_all
    monkeypatch.setattr(club_closing, "clear_all", held_back)
    monkeypatch.setattr(club_closing, "SLICE", 2)
    async with open_site(database_url) as site:
        owner, former = await site.guest(), await site.guest()
        app = await App.of(owner)
        ann, *others = [await app.member(name) for name in ("ann", "ben", "cy", "di")]
        ok(await join(former, app.club))
        games = [await seated(online(club_id=app.club["id"]), owner, former) for _ in range(3)]
        ok(await remove(owner, app.club, former), 204)
        lobbies = [await owner.create(online(club_id=app.club["id"])) for _ in range(3)]
        said_in = ok(await app.open("ann", "ben"), 201)
        await say(ann, said_in, "My own words")
        ok(await ann.act(said_in, "resign"))

        ok(await owner.request("DELETE", at_club(app.club, "?delete_accounts=true")), 204)
        assert await every(site.db, ClubRow.closed) == [True]
        assert refusal(await owner.get(at_club(app.club))) == (404, "not_found")
        assert refusal(await others[-1].get("/v1/me")) == (401, "unauthenticated")
        assert refusal(await former.act(games[0], "chat", text="Hi")) == (403, "removed_from_club")

        await clear_all(site.db)
        await account_cleanup.finish_all(site.db)
        assert await every(site.db, ClubRow.closed) == []
        assert sum(await every(site.db, UserRow.deleted)) == 4
        assert not any(await every(site.db, UserRow.leaving))
        assert "My own words" not in str(await every(site.db, EventRow.data))
        assert {(await owner.fresh(each))["status"] for each in lobbies} == {"cancelled"}
        for game in games:
            assert refusal(await former.act(game, "chat", text="Hi")) == (403, "removed_from_club")
