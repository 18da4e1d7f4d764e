import asyncio
import random
import re
from collections import Counter
from datetime import timedelta, timezone
from functools import partial
from pathlib import Path

import pytest
from sqlmodel import select

from domain.games import store as games
from domain.kinds.registry import KINDS
from domain.storage.tables import GameRow
from domain.tournaments import bracket, director, listing, organising
from tests.support.client import faulty_fields, ok, refusal, statuses
from tests.support.clubs import (
    SHORT_RACE,
    after_game,
    announce,
    at_tournament,
    found,
    in_play,
    matches,
    moderate,
    once,
    promote,
    remove,
    standings,
    started,
)
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def crowd(site, size):
    return {player.id: player for player in [await site.guest() for _ in range(size)]}


def game_of(match):
    return {"id": match["game_id"]}


def ended(tournament):
    return tournament["status"] in ("finished", "cancelled")


def check_draw_as_the_docs_do(tournament, commitment):
    page, names = (Path(__file__).parents[2] / "docs/communities.md").read_text(), {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    names["check_draw"](tournament, commitment)


async def test_a_knockout_is_drawn_from_its_committed_seed_and_played_to_a_winner(site, alice):
    players = await crowd(site, 5)
    waiting = await announce(alice, *players.values())
    assert (waiting["status"], waiting["rounds"], waiting["server_seed"]) == ("waiting", [], None)
    assert waiting["game"]["turn_seconds"] == 60
    cup = ok(await alice.post(at_tournament(waiting, "/start")))

    assert [entrant["user_id"] for entrant in cup["entrants"]] == list(players)
    check_draw_as_the_docs_do(cup, waiting["commitment"])
    with pytest.raises(AssertionError):
        check_draw_as_the_docs_do(cup | {"entrants": cup["entrants"][::-1]}, cup["commitment"])
    a, b, c, d, e = (each for match in cup["rounds"][0] for each in match["user_ids"] if each)
    assert [[match["user_ids"] for match in each] for each in cup["rounds"]] == [
        [[a, None], [b, None], [c, None], [d, e]],
        [[a, b], [c, None]],
        [[None, None]],
    ]
    assert len(in_play(cup)) == 2
    # The server checks the reply of a start against its schema, but not this one.
    assert ok(await alice.get(at_tournament(cup))) == cup

    while not ended(cup):
        match = in_play(cup)[0]
        game = await alice.fresh(game_of(match))
        assert (game["status"], game["tournament_id"]) == ("active", cup["id"])
        assert [seat["user_id"] for seat in game["seats"]] == match["user_ids"]
        ok(await players[match["user_ids"][0]].act(game, "resign"))
        cup = await after_game(alice, cup, game["id"])
    assert (cup["status"], cup["winner_id"]) == ("finished", e)
    assert len(await players[e].every("/v1/games")) == 3
    assert refusal(await alice.post(at_tournament(cup, "/cancel"))) == (409, "tournament_not_open")


async def test_each_game_reaches_both_accounts_streams(alice, bob):
    async with alice.own_stream() as first, bob.own_stream() as second:
        await asyncio.gather(first.opening(), second.opening())
        cup = await started(alice, alice, bob)
        for stream in (first, second):
            _, game = await stream.until()
            assert (game["status"], game["tournament_id"]) == ("active", cup["id"])


async def test_entries_change_only_while_it_waits_and_only_the_organiser_starts_it(
    alice, bob, carol
):
    cup = await announce(alice, bob, bob)
    assert refusal(await alice.post(at_tournament(cup, "/start"))) == (409, "illegal_action")
    for action in ("/start", "/cancel"):
        assert refusal(await bob.post(at_tournament(cup, action))) == (403, "not_organiser")
    for player, action in (carol, "/join"), (carol, "/leave"), (carol, "/leave"), (alice, "/join"):
        cup = ok(await player.post(at_tournament(cup, action)))
    assert [entrant["display_name"] for entrant in cup["entrants"]] == ["Bob", "Alice"]
    starts = await asyncio.gather(*(alice.post(at_tournament(cup, "/start")) for _ in range(4)))
    assert statuses(starts) == {200: 1, 409: 3}
    assert len(await bob.every("/v1/games")) == 1
    for player, action in (carol, "/join"), (bob, "/leave"):
        assert refusal(await player.post(at_tournament(cup, action)))[1] == "tournament_not_open"


async def test_a_request_that_cannot_be_played_names_its_field(site, alice):
    now = site.clock.now
    for field, change in [
        ("game.kind", {"game": {"kind": "three_dice"}}),
        ("game.kind", {"game": {"kind": "chess"}}),
        ("game.rules.target", {"game": {"kind": "race", "rules": {"target": 0}}}),
        ("game.turn_seconds", {"game": {"kind": "race", "turn_seconds": 0}}),
        ("game.rules.max_rolls", {"game": {"kind": "race", "rules": {"max_rolls": 8}}}),
        ("name", {"name": " "}),
        ("starts_at", {"starts_at": now.isoformat()}),
        ("starts_at", {"starts_at": "9999-12-31T23:59:59-23:00"}),
        ("starts_at", {"starts_at": "2031-04-01T12:00:00"}),
    ]:
        reply = await alice.post("/v1/tournaments", {"name": "Cup", "game": SHORT_RACE} | change)
        assert faulty_fields(reply) == [field]


async def test_a_repeat_announces_no_second_tournament(alice):
    body = {"name": "Cup", "game": SHORT_RACE}
    first, again = [ok(await alice.post("/v1/tournaments", body, "k"), 201) for _ in range(2)]
    assert await alice.every("/v1/tournaments") == [first] == [again]
    other = await alice.post("/v1/tournaments", body | {"game": {"kind": "race"}}, "k")
    assert refusal(other) == (422, "idempotency_key_reused")


async def test_at_its_time_it_starts_or_is_cancelled_and_none_waits_for_ever(site, alice, bob):
    soon = (site.clock.now + timedelta(minutes=5)).astimezone(timezone(timedelta(hours=9)))
    full = await announce(alice, alice, bob, starts_at=soon.isoformat())
    lonely = await announce(alice, bob, starts_at=soon.isoformat())
    forgotten = await announce(alice, alice, bob)
    await site.wait(minutes=4)
    await director.sweep(site.db)
    assert len(await bob.every("/v1/tournaments", status="waiting")) == 3
    await site.wait(minutes=1)
    await once(bob, full, in_play)
    assert (await once(bob, lonely, ended))["cancel_reason"] == "too_few_entrants"
    await site.wait(bob, days=30)
    assert (await once(bob, forgotten, ended))["cancel_reason"] == "never_started"


async def test_lists_hold_the_public_ones_or_a_clubs_and_cut_long_pages(alice, bob, monkeypatch):
    monkeypatch.setattr(listing, "_ENTRANTS_A_PAGE", 3)
    club = await found(alice)
    private = await announce(alice, club_id=club["id"])
    public = [await announce(alice, alice, bob) for _ in range(3)]
    assert len(ok(await bob.get("/v1/tournaments"))["items"]) == 2
    assert await alice.every("/v1/tournaments") == public[::-1]
    assert await alice.every("/v1/tournaments", club_id=club["id"]) == [private]
    assert await alice.every("/v1/tournaments", status="active") == []


async def test_cancelling_opens_no_more_games_and_voids_none(site, alice, bob, carol):
    club = await found(alice, bob, carol)
    cup = await started(alice, alice, bob, carol, club_id=club["id"])
    admin = await promote(site, await site.guest())
    for player in (admin, admin, alice):
        assert ok(await player.post(at_tournament(cup, "/cancel")))["cancel_reason"] == "admin"
    log = [(entry["action"], entry["subject_id"]) for entry in await admin.every("/v1/admin/log")]
    assert log == [("cancel_tournament", cup["id"]), ("promote", None)]
    [match] = in_play(cup)
    loser = next(each for each in (alice, bob, carol) if each.id in match["user_ids"])
    ok(await loser.act(game_of(match), "resign"))
    await director.sweep(site.db)
    assert ok(await alice.get(at_tournament(cup)))["rounds"] == cup["rounds"]
    assert len(await standings(alice, "race", club_id=club["id"])) == 2


@pytest.mark.parametrize("is_there", [True, False])
async def test_someone_removed_from_the_club_wins_their_game_only_by_being_there(
    site, alice, bob, carol, is_there
):
    club = await found(alice, bob, carol)
    cup = await announce(alice, bob, carol, club_id=club["id"])
    await (site.note_visitors() if is_there else site.see_off(bob))
    cup = ok(await alice.post(at_tournament(cup, "/start")))
    ok(await remove(alice, club, bob), 204)
    ok(await carol.act(game_of(in_play(cup)[0]), "resign"))
    assert (await once(alice, cup, ended))["winner_id"] == (bob if is_there else carol).id


async def test_the_cap_on_unfinished_games_does_not_hold_a_game_back(alice, bob, monkeypatch):
    monkeypatch.setattr("domain.games.lobby.opening.MAX_UNFINISHED_GAMES", 1)
    await bob.create({"kind": "three_dice"})
    assert in_play(await started(alice, alice, bob))


async def test_one_whose_kind_is_not_loaded_waits_for_it(site, alice, bob, monkeypatch):
    soon = (site.clock.now + timedelta(minutes=1)).isoformat()
    cup = await announce(alice, alice, bob, starts_at=soon)
    with monkeypatch.context() as unloaded:
        unloaded.delitem(KINDS, "race")
        assert refusal(await alice.post(at_tournament(cup, "/start"))) == (409, "kind_unavailable")
        await site.wait(minutes=1)
        await director.sweep(site.db)
        assert ok(await bob.get(at_tournament(cup)))["status"] == "waiting"
    await site.wait(minutes=1)
    await once(bob, cup, in_play)


async def test_there_is_room_for_only_so_many(database_url, monkeypatch):
    monkeypatch.setattr(bracket, "MAX_ENTRANTS", 3)
    monkeypatch.setattr(organising, "MAX_UNFINISHED", 1)
    async with open_site(database_url, rate_limits="on") as site:
        alice, *others = (await crowd(site, 6)).values()
        cup = await announce(alice, alice)
        joins = await asyncio.gather(*(each.post(at_tournament(cup, "/join")) for each in others))
        assert statuses(joins) == {200: 2, 409: 3}
        second = await alice.post("/v1/tournaments", {"name": "Cup", "game": SHORT_RACE})
        assert refusal(second) == (409, "limit_reached")


@pytest.mark.parametrize("size", [2, 7, 19])
async def test_it_ends_whatever_befalls_its_entrants(site, alice, size):
    chance, players = random.Random(size), await crowd(site, size)
    admin, gone = await promote(site, alice), set()
    cup = await started(admin, *players.values(), game=SHORT_RACE | {"turn_seconds": 1})

    async def befall(match):
        player = players[chance.choice(match["user_ids"])]
        fate = chance.choice(["resigns", "banned", "deleted", "cancelled", "absent"])
        if fate == "resigns":
            await player.act(game_of(match), "resign")
        elif fate == "cancelled":
            await admin.post(f"/v1/admin/games/{match['game_id']}/cancel", {"reason": "A test"})
        elif fate != "absent":
            victim = players[chance.choice(list(players))] if chance.random() < 0.3 else player
            if victim.id not in gone:
                gone.add(victim.id)
                if fate == "banned":
                    await moderate(admin, victim, banned=True)
                else:
                    ok(await victim.request("DELETE", "/v1/me"), 204)

    while not ended(cup):
        await asyncio.gather(*map(befall, in_play(cup)))
        await site.wait(seconds=1)
        seats = Counter(await site.db.read(seats_in_play))
        assert set(seats.values()) <= {1}
        cup = ok(await admin.get(at_tournament(cup)))
    assert all(match["decided"] for match in matches(cup))
    assert cup["winner_id"] in players if cup["status"] == "finished" else gone
    assert await site.db.read(seats_in_play) == []


def seats_in_play(tx):
    """In games that nobody has won yet."""
    active = tx.session.exec(select(GameRow.id).where(GameRow.status == "active")).all()
    unwon = (game for game in map(partial(games.read, tx), active) if not game.position.winner_seat)
    return [member.user_id for game in unwon for member in game.members]
