"""Who may see a game is decided in Python, and again in SQL for lists. The two must agree."""

import random

import pytest
from sqlmodel import select

from domain.games import access, listings, store
from domain.storage.tables import GameRow
from tests.moderation.steps import block
from tests.support.client import ok, online
from tests.support.clubs import found, remove

pytestmark = pytest.mark.anyio


async def make_a_history(chance, players, club):
    """Random requests, of which many are refused."""
    games, owner = [], players[0]
    for step in range(110):
        one, *others = chance.sample(players, len(players))
        if step < 30:
            settings = {
                "players": chance.choice([2, 3]),
                "visibility": chance.choice(["public", "private"]),
                "club_id": chance.choice([None, club["id"]]),
                "invite": chance.choice([None, [each.id for each in others[:2]]]),
            }
            reply = await one.post("/v1/games", online(**settings))
            games += [reply.json()] if reply.is_success else []
            continue
        game = chance.choice(games)
        match chance.choice(["join", "join", "join", "decline", "leave", "kick", "resign"]):
            case "join":
                reply = await one.post(f"/v1/invites/{game['invite_code']}/join")
            case "kick":
                reply = await one.act(game, "kick", user_id=others[0].id)
            case action:
                reply = await one.act(game, action)
        assert reply.status_code < 500
        if step in (60, 100):
            ok(await block(one, others[0]), 204)
    ok(await remove(owner, club, players[1]), 204)


def expected_lists(tx, user_id, club_id):
    games = [store.read(tx, each) for each in tx.session.exec(select(GameRow.id)).all()]
    seen = [game for game in games if access.may_see(tx, game, user_id)]
    # A club's owner may see more than is on offer to them.
    offered = [
        game
        for game in seen
        if access.is_on_offer(tx, game, user_id) and not access.is_blocked(tx, game, user_id)
    ]
    public = [
        game
        for game in offered
        if game.setup.visibility == "public" and game.setup.club_id == club_id
    ]
    lists = {
        "own": [game for game in seen if game.member(user_id)],
        "invited": [game for game in offered if user_id in game.awaited],
        "waiting": [game for game in public if game.status == "waiting" and game.invited is None],
        "active": [game for game in public if game.status == "active"],
    }
    lists["current"] = [game for game in lists["own"] + lists["invited"] if not game.ended]
    return {name: {game.id for game in listed} for name, listed in lists.items()}


async def actual_lists(site, player, club_id):
    async def ids(path, **filters):
        reply = await player.get(path, limit=100, **filters)
        return set() if reply.status_code == 404 else {game["id"] for game in ok(reply)["items"]}

    in_club = {"club_id": club_id} if club_id else {}
    return {
        "own": await ids("/v1/games"),
        "invited": await ids("/v1/games", invited=True),
        "waiting": await ids("/v1/lobby", **in_club),
        "active": await ids("/v1/lobby", status="active", **in_club),
        "current": set(await site.db.read(listings.current_ids, player.id)),
    }


@pytest.mark.parametrize("seed", [1, 2])
async def test_every_list_holds_just_the_games_that_its_reader_may_see(site, seed):
    players = [await site.guest() for _ in range(5)]
    club = await found(*players[:4])
    await make_a_history(random.Random(seed), players, club)
    filled = set()
    for player in players:
        for club_id in None, club["id"]:
            actual = await actual_lists(site, player, club_id)
            assert actual == await site.db.read(expected_lists, player.id, club_id)
            filled |= {name for name in actual if actual[name]}
    assert filled == actual.keys(), "This history leaves a list untried"


async def test_a_former_member_does_not_list_an_invitation_that_is_yet_to_be_withdrawn(
    site, alice, bob, monkeypatch
):
    club = await found(alice, bob)
    game = await alice.create(online(club_id=club["id"], invite=[bob.id]))
    assert await bob.every("/v1/games", invited=True) == [await bob.fresh(game)]
    # As if the server had died between ending the membership and clearing up after it.
    monkeypatch.setattr("domain.games.play.removals.lobbies_in_club", lambda *_: [])
    ok(await remove(alice, club, bob), 204)
    assert (await alice.fresh(game))["invited"] == [bob.id]
    assert await bob.every("/v1/games", invited=True) == []
