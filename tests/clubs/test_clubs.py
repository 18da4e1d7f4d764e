import asyncio

import pytest
from sqlmodel import SQLModel, select

from domain.cleanup import club_closing
from domain.clubs import clubs, membership, roster
from tests.support.client import THREE_DICE, faulty_fields, ok, online, refusal, seated, statuses
from tests.support.clubs import (
    announce,
    at_club,
    at_tournament,
    external,
    found,
    join,
    moderate,
    new_key,
    pardon,
    promote,
    remove,
    standings,
    started,
)
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


def change(player, club, **fields):
    return player.request("PATCH", at_club(club), json=fields)


async def names(player, club, **params):
    members = await player.every(at_club(club, "/members"), limit=1, **params)
    return [member["display_name"] for member in members]


async def test_a_club_is_joined_by_its_code_however_it_is_typed(alice, bob, carol):
    club = await found(alice, name="  <b>Class 4</b> ")
    assert (club["name"], club["owner_id"], club["members"]) == ("<b>Class 4</b>", alice.id, 1)
    code = club["join_code"]
    for typed in (f" {code[:4].lower()}\u2013{code[4:]}\n", code):
        joined = ok(await bob.post("/v1/clubs/join", {"code": typed}))
        assert joined == {**club, "members": 2, "join_code": None}
    renewed = ok(await alice.post(at_club(club, "/code")))
    assert refusal(await join(carol, club)) == (404, "not_found")
    ok(await join(carol, renewed))
    assert await names(bob, club) == ["Alice", "Bob", "Carol"]
    own = await found(bob)
    assert [each["id"] for each in await bob.every("/v1/clubs", limit=1)] == [own["id"], club["id"]]


async def test_a_repeat_founds_no_second_club(alice):
    replies = await asyncio.gather(*(alice.post("/v1/clubs", {"name": "A"}, "k") for _ in range(5)))
    assert [ok(reply, 201) for reply in replies] == await alice.every("/v1/clubs") * 5
    assert ok(await alice.get(replies[0].headers["location"]))["name"] == "A"
    for path, body in ("/v1/clubs", {"name": "B"}), ("/v1/games", THREE_DICE):
        assert refusal(await alice.post(path, body, "k")) == (422, "idempotency_key_reused")


async def test_only_the_owner_runs_a_club_and_may_pass_it_to_a_member(site, alice, bob, carol):
    club, stranger = await found(alice, bob, carol), await site.guest()
    for attempt in (
        change(bob, club, name="Mine"),
        bob.request("DELETE", at_club(club)),
        bob.post(at_club(club, "/code")),
        bob.post(at_club(club, "/keys")),
        bob.get(at_club(club, "/keys")),
        bob.get(at_club(club, "/members"), removed=True),
        remove(bob, club, carol),
        pardon(bob, club, carol),
    ):
        assert refusal(await attempt) == (403, "not_owner")
    assert refusal(await remove(alice, club, alice))[1] == "owner_must_stay"
    for owner_id in (stranger.id, "nobody", "\x00"):
        assert faulty_fields(await change(alice, club, owner_id=owner_id)) == ["owner_id"]
    passed = ok(await change(alice, club, owner_id=bob.id, name="Bob's"))
    assert (passed["owner_id"], passed["name"], passed["join_code"]) == (bob.id, "Bob's", None)
    ok(await remove(alice, club, alice), 204)
    assert await names(bob, club) == ["Bob", "Carol"]


async def test_a_muted_account_names_nothing(site, alice, bob):
    club = await found(alice)
    await moderate(await promote(site, bob), alice, muted=True)
    assert refusal(await alice.post("/v1/clubs", {"name": "Rude"})) == (403, "muted")
    assert refusal(await change(alice, club, name="Rude")) == (403, "muted")
    cup = {"name": "Rude", "game": {"kind": "race"}}
    assert refusal(await alice.post("/v1/tournaments", cup)) == (403, "muted")


async def test_someone_removed_stays_out_until_the_owner_relents(alice, bob):
    club = await found(alice, bob)
    ok(await remove(bob, club, bob), 204)
    ok(await join(bob, club))
    # Leaving first is no way round it.
    ok(await remove(bob, club, bob), 204)
    for _ in range(2):
        ok(await remove(alice, club, bob), 204)
    assert refusal(await join(bob, club)) == (403, "removed_from_club")
    assert await names(alice, club, removed=True) == ["Bob"]
    ok(await pardon(alice, club, bob), 204)
    assert ok(await alice.get(at_club(club)))["members"] == 1
    assert ok(await join(bob, club))["members"] == 2


async def test_a_clubs_boards_hold_its_games_and_its_members_alone(site, alice, bob, carol):
    club = await found(alice, bob)
    solo = THREE_DICE | {"club_id": club["id"]}
    await site.three_dice(alice, 6, 5, 4)
    await site.three_dice(alice, 1, 2, 3, settings=solo)
    await site.three_dice(bob, 4, 3, 2, settings=solo)
    for board in ("three_dice", "three_dice_league"):
        assert await standings(bob, board, club_id=club["id"]) == [(1, "Bob", 24), (2, "Alice", 6)]
    assert await standings(carol, "three_dice") == [(1, "Alice", 120)]

    unfinished = (await site.three_dice(bob, 1, 2, settings=solo))["game"]
    ok(await remove(bob, club, bob), 204)
    await site.roll(bob, unfinished, 3, 4)
    await promote(site, carol)
    for ranked in (False, True):
        await moderate(carol, bob, ranked=ranked)
    assert await standings(alice, "three_dice_league", club_id=club["id"]) == [(1, "Alice", 6)]
    await moderate(carol, bob, ranked=False)
    ok(await join(bob, club))
    assert await standings(alice, "three_dice_league", club_id=club["id"]) == [(1, "Alice", 6)]
    await moderate(carol, bob, ranked=True)
    back = await standings(alice, "three_dice_league", club_id=club["id"], limit=1)
    assert back == [(1, "Bob", 31), (2, "Alice", 6)]


async def test_removal_empties_their_seats_and_entries_but_leaves_their_games(alice, bob, carol):
    club = await found(alice, bob, carol)
    playing = await seated(online(club_id=club["id"]), alice, bob)
    waiting = await seated(online(players=3, club_id=club["id"]), bob, alice)
    elsewhere = await seated(online(players=3), alice, bob)
    entered = await announce(alice, bob, carol, club_id=club["id"])
    organised = await announce(bob, alice, club_id=club["id"])
    ok(await remove(alice, club, bob), 204)
    assert {game["id"] for game in await bob.every("/v1/games")} == {playing["id"], elsewhere["id"]}
    assert (await alice.fresh(waiting))["host_id"] == alice.id
    entrants = ok(await alice.get(at_tournament(entered)))["entrants"]
    assert [entrant["display_name"] for entrant in entrants] == ["Carol"]
    assert ok(await alice.get(at_tournament(organised)))["status"] == "cancelled"
    ok(await bob.act(playing, "resign"))


async def test_nobody_slips_into_a_lobby_or_tournament_while_being_removed(site, alice):
    members = [await site.guest() for _ in range(8)]
    club = await found(alice, *members)
    lobby = await alice.create(online(players=20, visibility="public", club_id=club["id"]))
    cup = await announce(alice, club_id=club["id"])
    for member in members:
        await asyncio.gather(
            member.act(lobby, "join"),
            remove(alice, club, member),
            member.post(at_tournament(cup, "/join")),
            member.post("/v1/games", online(club_id=club["id"])),
        )
        assert await member.every("/v1/games", status="waiting") == []
    assert ok(await alice.get(at_tournament(cup)))["entrants"] == []


def tables_naming(tx, club):
    tables = SQLModel.metadata.tables.items()
    rows = {name: tx.session.execute(select(table)).all() for name, table in tables}
    return {name for name in rows if club["id"] in str(rows[name])} - {"hints"}


async def test_a_closed_club_leaves_nothing_but_its_games(site, alice, bob):
    club = await found(alice, bob)
    ok(await alice.post("/v1/seasons", {"name": "Term", "club_id": club["id"]}), 201)
    await external(site.http, await new_key(alice, club), "dana")
    solo = THREE_DICE | {"external_ids": ["dana"]}
    ok(await alice.post(at_club(club, "/games"), solo, "order-17"), 201)
    await site.three_dice(bob, 4, 3, 2, settings=THREE_DICE | {"club_id": club["id"]})
    waiting = await bob.create(online(club_id=club["id"]))
    cup = await started(alice, alice, bob, club_id=club["id"])
    ok(await alice.request("DELETE", at_club(club, "?delete_accounts=true")), 204)
    assert await alice.every("/v1/clubs") == []
    assert (await bob.fresh(waiting))["status"] == "cancelled"
    ok(await bob.act({"id": cup["rounds"][0][0]["game_id"]}, "resign"))
    assert await site.db.read(tables_naming, club) == {"games", "ranked_games", "results"}


async def test_a_close_that_was_cut_short_is_finished_later(site, alice, bob):
    club = await found(alice, bob)
    waiting = await bob.create(online(club_id=club["id"]))
    await site.db.write(
        lambda tx: clubs.close(tx, membership.lock_as_owner(tx, alice.id, club["id"]))
    )
    assert refusal(await bob.get(at_club(club))) == (404, "not_found")
    await club_closing.clear_all(site.db)
    assert (await bob.fresh(waiting))["status"] == "cancelled"
    assert await site.db.read(tables_naming, club) == {"games"}


async def test_a_club_that_nobody_else_is_in_goes_with_its_owner(site, alice):
    club = await found(alice)
    await new_key(alice, club)
    ok(await alice.request("DELETE", "/v1/me"), 204)
    assert await site.db.read(tables_naming, club) == set()


async def test_quotas_hold_against_requests_made_at_once(database_url, monkeypatch):
    monkeypatch.setattr(roster, "MAX_JOINED", 11)
    monkeypatch.setattr(roster, "MAX_MEMBERS", 3)
    async with open_site(database_url, rate_limits="on") as site:
        alice, bob, *others = [await site.guest() for _ in range(6)]
        made = await asyncio.gather(*(alice.post("/v1/clubs", {"name": "A"}) for _ in range(12)))
        assert statuses(made) == {201: 10, 409: 2}
        bobs = [await found(bob) for _ in range(3)]
        joins = await asyncio.gather(*(join(alice, club) for club in bobs))
        assert statuses(joins) == {200: 1, 409: 2}
        shared = next(ok(reply) for reply in joins if reply.is_success)
        assert refusal(await change(bob, shared, owner_id=alice.id)) == (409, "limit_reached")
        club = await found(bob)
        assert statuses(await asyncio.gather(*(join(p, club) for p in others))) == {200: 2, 409: 2}
        guesses = [await bob.post("/v1/clubs/join", {"code": "AAAAAAAA"}) for _ in range(31)]
        assert statuses(guesses) == {404: 30, 429: 1}


async def test_quotas_are_lifted_with_the_rate_limits(alice):
    for _ in range(clubs.MAX_OWNED + 1):
        await found(alice)
    assert len(await alice.every("/v1/clubs")) == clubs.MAX_OWNED + 1
