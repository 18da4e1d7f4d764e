"""Changing a tournament, taking entrants out, and matches that a race's end does not decide."""

from datetime import timedelta

import pytest

from domain.games.play import restores
from domain.tournaments import director
from tests.support.client import faulty_fields, ok, refusal, to_move
from tests.support.clubs import (
    after_game,
    announce,
    at_club,
    at_tournament,
    found,
    in_play,
    moderate,
    once,
    promote,
    started,
)

pytestmark = pytest.mark.anyio

NOT_OPEN, NOT_ORGANISER = (409, "tournament_not_open"), (403, "not_organiser")


def change(player, cup, **changes):
    return player.http.patch(at_tournament(cup), headers=player.headers, json=changes)


def take_out(player, cup, entrant):
    return player.request("DELETE", at_tournament(cup, f"/entrants/{entrant.id}"))


def enter(player, cup):
    return player.post(at_tournament(cup, "/join"))


async def logged(admin):
    return [(each["action"], each["user_id"]) for each in await admin.every("/v1/admin/log")][:-1]


async def test_the_organiser_changes_the_name_and_time_until_the_start(site, alice, bob):
    soon, later = ((site.clock.now + timedelta(minutes=n)).isoformat() for n in (1, 2))
    cup = await announce(alice, alice, bob, starts_at=soon)
    assert refusal(await change(bob, cup, name="Mine")) == NOT_ORGANISER
    assert faulty_fields(await change(alice, cup, starts_at="2001-01-01T00:00Z")) == ["starts_at"]
    assert (
        "2027-01-05T19:00:00Z" in (await change(alice, cup, starts_at="2027-01-05 19:00 UTC")).text
    )
    assert ok(await change(alice, cup, name="Spring")) == cup | {"name": "Spring"}
    ok(await change(alice, cup, starts_at=None))
    await site.wait(minutes=1)
    await director.sweep(site.db)
    assert ok(await change(alice, cup, starts_at=later))["status"] == "waiting"
    await site.wait(minutes=1)
    await once(bob, cup, in_play)
    for late in {"name": "Summer"}, {"starts_at": None}:
        assert refusal(await change(alice, cup, **late)) == NOT_OPEN


async def test_an_admin_or_the_clubs_owner_puts_a_rude_name_right(site, alice, bob, carol):
    club, admin = await found(alice, bob, carol), await promote(site, await site.guest())
    waiting = await announce(bob, club_id=club["id"])
    cup = await started(bob, bob, carol, club_id=club["id"])
    ok(await take_out(carol, cup, carol))
    await once(bob, cup, lambda now: now["winner_id"])
    for player, name in (alice, "One"), (admin, "Two"), (admin, "Two"):
        assert ok(await change(player, cup, name=name))["name"] == name
        assert refusal(await change(player, waiting, starts_at=None)) == NOT_ORGANISER
    assert await logged(admin) == [("rename_tournament", None)]
    assert refusal(await take_out(alice, cup, bob)) == NOT_OPEN
    await moderate(admin, bob, muted=True)
    assert refusal(await change(bob, waiting, name="Rude"))[1] == "muted"
    assert ok(await alice.post(at_tournament(waiting, "/cancel")))["cancel_reason"] == "club_owner"


async def test_whoever_was_removed_or_blocked_stays_out_and_hears_the_same(site, alice, bob, carol):
    cup, blocked = await announce(alice, alice, bob, carol), await site.guest()
    ok(await alice.request("PUT", f"/v1/me/blocks/{blocked.id}"), 204)
    assert refusal(await take_out(bob, cup, carol)) == NOT_ORGANISER
    for player, entrant in (alice, bob), (alice, bob), (bob, bob), (carol, carol):
        cup = ok(await take_out(player, cup, entrant))
    assert [each["user_id"] for each in cup["entrants"]] == [alice.id]
    assert refusal(await alice.post(at_tournament(cup, "/start"))) == (409, "illegal_action")
    ok(await bob.post(at_tournament(cup, "/leave")))
    first, second = await enter(bob, cup), await enter(blocked, cup)
    assert refusal(first) == refusal(second) == NOT_OPEN
    assert first.json()["detail"] == second.json()["detail"]
    ok(await enter(carol, cup))
    [[final]] = ok(await alice.post(at_tournament(cup, "/start")))["rounds"]
    assert set(final["user_ids"]) == {alice.id, carol.id}


async def test_one_whom_an_admin_takes_out_does_not_win_a_cancelled_game(site, alice, bob, carol):
    cup, admin = await started(alice, alice, bob), await promote(site, carol)
    [match] = in_play(cup)
    reported, other = (alice, bob) if match["user_ids"][0] == alice.id else (bob, alice)
    for _ in range(2):
        ok(await take_out(admin, cup, reported))
    assert await logged(admin) == [("remove_entrant", reported.id)]
    assert (await admin.post(f"/v1/admin/games/{match['game_id']}/cancel")).is_success
    assert (await after_game(other, cup, match["game_id"]))["winner_id"] == other.id


@pytest.mark.parametrize("out_of", ["tournament", "club"])
async def test_a_losing_organiser_gains_nothing_by_taking_the_opponent_out(
    site, alice, bob, out_of
):
    club = await found(alice, bob)
    cup = await started(alice, alice, bob, club_id=club["id"])
    game = await alice.fresh({"id": in_play(cup)[0]["game_id"]})
    await bob.fresh(game)
    await site.note_visitors()
    paths = {"tournament": at_tournament(cup, "/entrants"), "club": at_club(club, "/members")}
    assert (await alice.request("DELETE", f"{paths[out_of]}/{bob.id}")).is_success
    ok(await alice.act(game, "resign"))
    assert (await after_game(alice, cup, game["id"]))["winner_id"] == bob.id


async def test_the_bracket_goes_on_while_a_races_loser_still_rolls(site, alice, bob):
    cup = await started(alice, alice, bob, game={"kind": "race", "rules": {"target": 1}})
    game = await alice.fresh({"id": in_play(cup)[0]["game_id"]})
    winner = to_move(game, alice, bob)
    ok(await winner.act(game, "turn"))
    assert (await after_game(alice, cup, game["id"]))["winner_id"] == winner.id
    assert (await alice.fresh(game))["status"] == "active"
    await restores.after_restore(site.db)
    assert (await alice.fresh(game))["status"] == "active"


async def test_the_ranks_decide_a_race_that_nobody_finishes(site, alice, bob):
    rules = {"target": 6, "max_rolls": 1}
    cup = await started(alice, alice, bob, game={"kind": "race", "rules": rules})
    game = await alice.fresh({"id": in_play(cup)[0]["game_id"]})
    second = bob if to_move(game, alice, bob) is alice else alice
    await site.turns(game, [alice, bob], 2, 3)
    assert (await after_game(alice, cup, game["id"]))["winner_id"] == second.id
