"""The results feed, and the games that a key opens."""

import asyncio

import pytest
from sqlalchemy import delete
from sqlalchemy.util import await_only

from dicehall.engine.position import RESIGN
from domain.games.play import moves
from domain.games.play.moves import Attempt
from domain.storage.tables.results import ResultRow
from tests.support.client import (
    THREE_DICE,
    faulty_fields,
    ok,
    online,
    play_out,
    race,
    refusal,
    seated,
)
from tests.support.clubs import App, at_club, moderate, promote, remove

pytestmark = pytest.mark.anyio


@pytest.fixture
async def app(site, carol):
    return await App.of(carol)


async def test_a_key_opens_a_game_and_gets_its_result(app):
    ann, ben = await app.member("ann"), await app.member("ben")
    start = ok(await app.results())
    waiting = asyncio.create_task(app.results(after=start["next_cursor"], wait=30))
    game = ok(await app.open("ann", "ben", reference="order-17"), 201)
    assert (game["status"], game["club_id"]) == ("active", app.club["id"])
    assert "order-17" not in (await ann.look(game)).text
    game = await play_out(game, ann, ben)
    page = ok(await waiting)
    rolls = [event for event in await ann.events(game) if "move" in event]
    seats = [
        {name: seat[name] for name in ("seat", "user_id", "score", "rank")}
        | {"moves": len([it for it in rolls if it["seat"] == seat["seat"]])}
        | {"external_id": external_id, "won": seat["seat"] == game["winner_seat"]}
        for seat, external_id in zip(game["seats"], ("ann", "ben"), strict=True)
    ]
    result = {"type": "finished", "game_id": game["id"], "kind": "race", "ranked": True}
    result |= {
        "opened_by": "key",
        "notice": None,
        "ended_by": "play",
        "reference": "order-17",
        "at": game["finished_at"],
        "seats": seats,
    }
    assert (start["items"], page["items"]) == ([], [result | {"cursor": page["next_cursor"]}])
    assert ok(await app.results(after=page["next_cursor"])) == page | {"items": []}


async def test_it_holds_games_that_started_in_the_order_that_they_ended(site, app, alice, carol):
    ann, in_club = await app.member("ann"), {"club_id": app.club["id"]}
    lobby = await carol.create(online(**in_club))
    ok(await carol.act(lobby, "leave"), 204)
    local = await carol.create(race(bots=1, players=3, **in_club))
    alone = ok(await app.open("ann", kind="three_dice", rules={}), 201)
    outside = await play_out(await alice.create(THREE_DICE), alice)
    await play_out(alone, ann)
    ok(await carol.act(local, "resign"))
    first, second = await app.all_results(limit=1)
    assert (first["game_id"], second["game_id"]) == (alone["id"], local["id"])
    assert second["type"] == "cancelled"
    assert [(seat["user_id"], seat["external_id"], seat["won"]) for seat in second["seats"]] == [
        *[(carol.id, None, False)] * 2,
        (None, None, False),
    ]
    assert refusal(await alice.get("/v1/admin/results")) == (403, "not_admin")
    whole = ok(await (await promote(site, alice)).get("/v1/admin/results"))["items"]
    assert [item["game_id"] for item in whole] == [outside["id"], alone["id"], local["id"]]
    assert refusal(await alice.get("/v1/admin/results", after=first["cursor"]))[0] == 409


async def test_only_a_key_or_the_owner_reads_it_and_neither_is_then_online(
    site, app, carol, monkeypatch
):
    ann, path = await app.member("ann", scope=None), at_club(app.club, "/results")
    seen = []
    monkeypatch.setattr(site.app.state.services.feeds.presence, "saw", seen.append)
    ok(await carol.get(path, wait=0.01)), ok(await app.results(wait=0.01))
    assert seen == []
    assert refusal(await ann.get(path)) == (403, "not_owner")
    assert refusal(await (await site.guest()).get(path)) == (404, "not_found")


async def test_revoking_a_key_ends_its_wait(app, carol):
    waiting = asyncio.create_task(app.results(wait=30))
    ok(await carol.request("DELETE", at_club(app.club, f"/keys/{app.key['id']}")), 204)
    assert refusal(await waiting) == (401, "unauthenticated")


async def test_a_cursor_that_was_lost_is_refused_even_once_its_number_is_used_again(site, app):
    ann = await app.member("ann")
    await play_out(await ann.create(THREE_DICE), ann)
    [lost] = await app.all_results()
    await site.db.write(lambda tx: tx.session.exec(delete(ResultRow)))
    for _ in range(2):
        assert refusal(await app.results(after=lost["cursor"])) == (409, "cursor_unknown")
        await play_out(await ann.create(THREE_DICE), ann)
    assert faulty_fields(await app.results(after="yesterday")) == ["after"]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_result_that_commits_late_is_not_skipped(site, app):
    ann, ben = await app.member("ann"), await app.member("ben")
    slow, quick = await ann.create(race(players=1)), await ben.create(race(players=1))
    written, may_commit = asyncio.Event(), asyncio.Event()

    def resign_slowly(tx):
        moves.move(tx, ann.id, slow["id"], Attempt(RESIGN))
        tx.session.exec(delete(ResultRow).filter_by(id=""))  # sends what was held back
        written.set()
        await_only(may_commit.wait())

    late = asyncio.create_task(site.db.write(resign_slowly))
    await written.wait()
    ok(await ben.act(quick, "resign"))
    page = ok(await app.results())
    may_commit.set()
    await late
    rest = ok(await app.results(after=page["next_cursor"]))
    assert [item["game_id"] for item in page["items"] + rest["items"]] == [quick["id"], slow["id"]]


async def test_readers_at_once_all_get_games_that_end_at_once_in_one_order(app):
    players = [await app.member(f"player-{number}") for number in range(8)]
    games = [await player.create(THREE_DICE) for player in players]

    async def read_all():
        items, after = [], {}
        while len(items) < len(games):
            page = ok(await app.results(wait=30, **after))
            items, after = items + page["items"], {"after": page["next_cursor"]}
        return [item["game_id"] for item in items]

    readers = asyncio.gather(*(read_all() for _ in range(3)))
    await asyncio.gather(*map(play_out, games, players))
    one, *others = await readers
    assert others == [one, one]
    assert sorted(one) == sorted(game["id"] for game in games)


async def test_a_deleted_accounts_outside_id_leaves_the_feed(app):
    ann = await app.member("ann", scope=None)
    await play_out(ok(await app.open("ann", kind="three_dice", rules={}), 201), ann)
    ok(await ann.request("DELETE", "/v1/me"), 204)
    [result] = await app.all_results()
    assert result["seats"][0]["external_id"] is None


async def test_opening_a_game_names_whoever_cannot_play(app, carol):
    for name in ("ann", "ben"):
        member = await app.member(name)
    ok(await remove(carol, app.club, member), 204)
    for players, field, words in (
        (("ann", "nobody"), "external_ids.1", "'nobody' has never"),
        (("ben", "ann"), "external_ids.0", "'ben' is no longer"),
        (("ann", "ann"), "external_ids", "once"),
    ):
        reply = await app.open(*players)
        assert faulty_fields(reply) == [field]
        assert words in reply.json()["detail"]
    assert faulty_fields(await app.open("ann", kind="pig", rules={})) == ["external_ids"]
    assert faulty_fields(await app.open("ann", reference="x" * 129)) == ["reference"]


async def test_a_result_tells_a_resignation_before_any_roll_from_a_win_by_play(app):
    _, ben = await app.member("ann"), await app.member("ben")
    ok(await ben.act(ok(await app.open("ann", "ben"), 201), "resign"))
    [result] = await app.all_results()
    assert result["ended_by"] == "resignation"
    assert [seat["moves"] for seat in result["seats"]] == [0, 0]


async def test_a_third_timeout_is_told_apart_and_the_servers_moves_are_nobodys(site, app):
    await app.member("ann"), await app.member("ben")
    ok(await app.open("ann", "ben", rules={"target": 200}, turn_seconds=5), 201)
    while not (results := await app.all_results()):
        await site.wait(seconds=6)
    assert results[0]["ended_by"] == "timeout"
    assert [seat["moves"] for seat in results[0]["seats"]] == [0, 0]


async def test_a_result_has_its_games_notice(site, app):
    await app.member("ann"), await app.member("ben")
    ok(await app.open("ann", "ben"), 201)
    await site.wait(seconds=61)
    while not (results := await app.all_results()):
        await site.wait(seconds=61)
    assert results[0]["notice"] == "absent"
    assert results[0]["ended_by"] is None


async def test_the_feed_is_filtered_by_who_opened_a_game(app):
    ann = await app.member("ann")
    opened = ok(await app.open("ann", **THREE_DICE, rules={}), 201)
    own = await play_out(await ann.create(THREE_DICE), ann)
    assert await app.all_results(opened_by="key") == []
    await play_out(opened, ann)
    for opener, game in (("key", opened), ("player", own)):
        assert [it["game_id"] for it in await app.all_results(opened_by=opener)] == [game["id"]]


async def test_a_key_cannot_seat_a_banned_account(site, app, alice):
    ann, ben = await app.member("ann"), await app.member("ben")
    await moderate(await promote(site, alice), ben, banned=True)
    reply = await app.open("ann", "ben")
    assert faulty_fields(reply) == ["external_ids.1"]
    assert "'ben' is banned" in reply.json()["detail"]
    assert await ann.every("/v1/games") == []


async def test_a_repeat_opens_no_second_game(app):
    ann, _ = await app.member("ann"), await app.member("ben")
    replies = await asyncio.gather(*(app.open("ann", "ben", key="once") for _ in range(3)))
    assert {ok(reply, 201)["id"] for reply in replies} == {
        game["id"] for game in await ann.every("/v1/games")
    }
    assert len(await ann.every("/v1/games")) == 1


async def test_a_key_sees_no_seats_secrets_and_members_have_their_outside_ids(app, carol):
    ann = await app.member("ann")
    game = await seated(
        online(club_id=app.club["id"]) | {"kind": "liars_dice", "rules": {}}, carol, ann
    )
    mover = (carol, ann)[game["current_seat"] - 1]
    ok(await mover.act(game, "moves", action={"type": "roll"}))
    assert (await app.backend.fresh(game))["view"]["cup"] is None
    members = at_club(app.club, "/members")
    for reader, expected in (
        (app.backend, "ann"),
        (carol, "ann"),
        (await app.member("ann", None), None),
    ):
        assert [each["external_id"] for each in await reader.every(members)] == [None, expected]
