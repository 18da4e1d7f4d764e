"""A database that goes back in time: its games' seeds may be known, and its tokens are old."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import text
from sqlalchemy.util import await_only
from sqlmodel import SQLModel

from dicehall.engine.position import RESIGN
from domain.games.play import moves, restores
from domain.storage.restores import STAMP
from domain.storage.tables import RefreshTokenRow, SecretRow
from tests.support.client import THREE_DICE, ok, online, play_out, refusal, seated, types
from tests.support.clubs import announce, at_tournament, in_play, once, standings, started
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def tokens_restored_afterwards(site):
    table = SQLModel.metadata.tables[RefreshTokenRow.__tablename__]
    backup = await site.db.read(lambda tx: tx.session.execute(table.select()).mappings().all())
    yield
    await site.db.write(lambda tx: tx.session.execute(table.delete()))
    await site.db.write(lambda tx: tx.session.execute(table.insert(), list(map(dict, backup))))


async def renewed(site, token):
    return ok(await site.refresh(token))["refresh_token"]


async def test_unfinished_games_play_on_unranked_and_say_why(site, alice, bob):
    finished = await play_out(await alice.create(THREE_DICE), alice)
    race, lobby = await seated(online(), alice, bob), await alice.create(online())
    assert [await restores.after_restore(site.db) for _ in range(2)] == [2, 0]
    assert await alice.fresh(finished) == finished
    ok(await bob.post(f"/v1/invites/{lobby['invite_code']}/join"))
    for game in (race, lobby):
        assert game["ranked"]
        game = await play_out(await alice.fresh(game), alice, bob)
        assert (game["ranked"], game["notice"]) == (False, "restored")
        [told] = [event for event in await alice.events(game) if event["type"] == "restored"]
        assert "unranked" in told["message"]
        await alice.verified_record(game)
    assert await standings(alice, "race") == await standings(alice, "race_league") == []
    assert ok(await alice.get("/v1/leaderboards/race_league/me"))["games_left"] == 10
    assert (await seated(online(), alice, bob))["ranked"]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_game_that_was_just_being_settled_stays_ranked(site, alice):
    game = await alice.create(THREE_DICE)
    written, may_commit = asyncio.Event(), asyncio.Event()

    def resign_slowly(tx):
        moves.move(tx, alice.id, game["id"], moves.Attempt(RESIGN))
        tx.session.execute(text("SELECT 1"))  # sends what was held back
        written.set()
        await_only(may_commit.wait())

    def is_waiting(tx):
        return tx.session.scalar(text("SELECT count(*) FROM pg_locks WHERE NOT granted"))

    ending = asyncio.create_task(site.db.write(resign_slowly))
    await written.wait()
    unranking = asyncio.create_task(restores.after_restore(site.db))
    while not (unranking.done() or await site.db.read(is_waiting)):
        pass
    may_commit.set()
    await ending
    assert await unranking == 0
    assert (await alice.fresh(game))["ranked"]


async def test_a_tournaments_game_is_played_again(site, alice, bob):
    cup = await started(alice, alice, bob)
    [match] = in_play(cup)
    await restores.after_restore(site.db)
    assert types(await alice.events({"id": match["game_id"]}))[-2:] == ["restored", "cancelled"]
    cup = await once(alice, cup, lambda now: in_play(now) != [match])
    [again] = in_play(cup)
    assert (again["user_ids"], again["ties"]) == (match["user_ids"], 0)
    assert (await alice.fresh({"id": again["game_id"]}))["ranked"]


async def test_a_stamped_copy_is_heeded_once_before_anyone_is_served(database_url):
    async with open_site(database_url) as site:
        alice = await site.guest()
        old = await alice.create(THREE_DICE)
        await site.db.write(lambda tx: tx.session.add(SecretRow(name=STAMP, value="")))
    async with open_site(database_url) as site:
        alice = alice.through(site.http)
        assert not (await alice.fresh(old))["ranked"]
        new = await alice.create(THREE_DICE)
    async with open_site(database_url) as site:
        assert (await alice.through(site.http).fresh(new))["ranked"]


async def test_streams_end_so_that_clients_start_afresh(site, alice):
    game = await alice.create(THREE_DICE)
    async with alice.own_stream() as own, alice.stream(game) as one, asyncio.timeout(60):
        await own.opening(), await one.burst()
        await restores.after_restore(site.db)
        assert [await own.next(), await one.next()] == [None, None]


async def test_a_stream_that_resumes_past_the_logs_end_gets_what_follows(alice):
    game = await alice.create(THREE_DICE)
    async with alice.stream(game, after=50) as stream:
        await stream.burst()
        moved = ok(await alice.act(game, "dice/1/roll"))
        assert await stream.burst() == (moved["events"], moved["game"])


@pytest.mark.parametrize("stolen", [0, 1])
async def test_a_guest_carries_on_with_a_token_that_the_backup_lacks(site, alice, stolen):
    tokens = [alice.tokens["refresh_token"]]
    async with tokens_restored_afterwards(site):
        for _ in range(2):
            tokens.append(await renewed(site, tokens[-1]))
    current = await renewed(site, tokens[-1])
    await site.wait(minutes=2)
    current = await renewed(site, current)
    # An old one, whether the backup has it or not, still ends the login.
    assert refusal(await site.refresh(tokens[stolen])) == (401, "invalid_credentials")
    assert refusal(await site.refresh(current)) == (401, "invalid_credentials")


async def test_a_token_that_we_did_not_sign_or_whose_login_ended_is_not_put_back(site, alice):
    token = await renewed(site, alice.tokens["refresh_token"])
    login_id, expiry, secret, signature = token.split(".")
    for forged in (f"{login_id}.{expiry}.{secret}x.{signature}", "é.1.2.é", "."):
        assert refusal(await site.refresh(forged)) == (401, "invalid_credentials")
    ok(await alice.post("/v1/auth/logout"), 204)
    assert refusal(await site.refresh(token)) == (401, "invalid_credentials")


async def test_a_tournament_that_waits_gets_a_new_seed_and_one_that_began_keeps_its_own(
    site, alice, bob
):
    cups = [await announce(alice, alice, bob), await started(alice, alice, bob)]
    await restores.after_restore(site.db)
    kept = [
        ok(await alice.get(at_tournament(cup)))["commitment"] == cup["commitment"] for cup in cups
    ]
    assert kept == [False, True]
