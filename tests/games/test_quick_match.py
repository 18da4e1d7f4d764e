import asyncio
import itertools
import random
from collections import Counter

import pytest
from sqlalchemy import update
from sqlmodel import select

from domain.games import store
from domain.live import presence
from domain.storage.tables import GameRow
from tests.moderation.steps import block
from tests.support.client import THREE_DICE, faulty_fields, ok, online, race, refusal

pytestmark = pytest.mark.anyio

RACE = {"kind": "race"}
WAITING = select(GameRow.id).where(GameRow.status == "waiting")


async def quick(player, settings=RACE, key=None):
    return ok(await player.post("/v1/lobby/quick", settings, key))


async def test_two_who_ask_meet_and_asking_again_meanwhile_changes_nothing(alice, bob):
    game = await quick(alice)
    assert (game["status"], game["visibility"], game["ranked"]) == ("waiting", "public", True)
    assert await quick(alice, {**RACE, "players": 2, "turn_seconds": 60, "rules": {}}) == game
    full = await quick(bob)
    assert (full["id"], full["status"]) == (game["id"], "active")
    assert [seat["online"] for seat in full["seats"]] == [True, True]


async def test_a_repeated_key_gives_the_same_game_after_it_has_started(alice, bob):
    await quick(alice)
    waiting, started = await quick(alice, key="a"), await quick(bob, key="b")
    assert waiting["id"] == started["id"]
    assert await quick(alice, key="a") == await quick(bob, key="b") == started
    other = await bob.post("/v1/lobby/quick", {"kind": "pig"}, "b")
    assert refusal(other) == (422, "idempotency_key_reused")


async def test_it_takes_the_oldest_lobby_with_just_those_settings(alice, bob):
    public = {"visibility": "public"}
    for other in (
        online(),
        online(11, **public),
        online(players=3, **public),
        online(turn_seconds=30, **public),
        online(invite=[bob.id], **public),
        {"kind": "pig", "seating": "online", **public},
    ):
        await alice.create(other)
    fitting = [(await alice.create(online(**public)))["id"] for _ in range(2)]
    assert [(await quick(bob, race()))["id"] for _ in range(2)] == fitting
    assert (await quick(bob, race()))["host_id"] == bob.id


async def test_whoever_was_kicked_is_given_another_lobby(alice, bob):
    game, _ = [await quick(player, race(players=3)) for player in (alice, bob)]
    ok(await alice.act(game, "kick", user_id=bob.id), 204)
    assert (await quick(bob, race(players=3)))["id"] != game["id"]


async def test_many_at_once_fill_their_games(site):
    players = [await site.guest() for _ in range(12)]
    games = await asyncio.gather(
        *(quick(player, {"kind": "pig", "players": 3}) for player in players)
    )
    assert list(Counter(game["id"] for game in games).values()) == [3] * 4


async def test_a_game_for_one_is_refused(alice):
    assert faulty_fields(await alice.post("/v1/lobby/quick", THREE_DICE)) == ["kind"]
    alone = await alice.post("/v1/lobby/quick", {"kind": "yacht", "players": 1})
    assert faulty_fields(alone) == ["players"]


async def go_offline(site, player):
    """As twelve silent seconds would. Its next request brings it back."""
    tracker = site.app.state.services.feeds.presence
    tracker.saw(player.id)
    tracker._visitors[player.id].last_seen -= presence.LINGER_SECONDS + 1
    await tracker.write_changes()


async def ask_again(player, game, settings=RACE):
    return ok(await player.post(f"/v1/lobby/quick?waiting_in={game['id']}", settings))


@pytest.mark.parametrize("asker", [0, 1])
async def test_asking_again_pairs_two_who_waited_apart_and_moves_only_the_asker(
    site, alice, bob, asker
):
    games = [await quick(alice)]
    await go_offline(site, alice)
    games.append(await quick(bob))
    assert games[0]["id"] != games[1]["id"]
    await site.app.state.services.feeds.presence.count_at_once(alice.id)
    started = await quick((alice, bob)[asker])
    assert (started["id"], started["status"]) == (games[1 - asker]["id"], "active")
    assert (await alice.fresh(games[asker]))["status"] == "cancelled"
    assert await ask_again(alice, started) == await alice.fresh(started)
    assert await alice.every("/v1/lobby") == []


async def test_nobody_is_seated_or_left_in_a_lobby_with_a_notice(site, alice, bob):
    noted = await quick(alice)
    await site.db.write(lambda tx: tx.session.exec(update(GameRow).values(notice="restored")))
    fresh = await quick(bob)
    assert fresh["id"] != noted["id"]
    assert (await quick(alice))["id"] == fresh["id"]


async def test_lobbies_that_a_block_rules_out_are_not_loaded(site, alice, bob, monkeypatch):
    for _ in range(5):
        await bob.create(online(visibility="public"))
    ok(await block(alice, bob), 204)
    loaded, load = [], store._load
    monkeypatch.setattr(store, "_load", lambda *call: loaded.append(call[2]) or load(*call))
    own = await quick(alice, race())
    assert set(loaded) <= {own["id"]}
    assert own["host_id"] == alice.id


@pytest.mark.parametrize(("seed", "players"), [(1, 2), (3, 3), (3, 4)])
async def test_whatever_happens_those_who_keep_asking_gather(site, seed, players):
    chance, settings = random.Random(seed), race(players=players)
    people = [await site.guest() for _ in range(6)]
    away, apart, moved = set(), set(), False

    async def lobbies():
        ids = await site.db.read(lambda tx: tx.session.exec(WAITING).all())
        games = [await site.db.read(store.read, each) for each in ids]
        return {game.id: {member.user_id for member in game.members} for game in games}

    def get_on(company):
        return apart.isdisjoint(map(frozenset, itertools.combinations(company, 2)))

    async def ask_until_still():
        for _ in range(10):
            before = await lobbies()
            for (game_id, company), person in itertools.product(before.items(), people):
                if person.id in company - away:
                    await ask_again(person, {"id": game_id}, settings)
            if await lobbies() == before:
                return before
        pytest.fail("They never stopped moving.")

    for step in range(1, 21):
        person, other = chance.sample(people, 2)
        [act] = chance.choices(["ask", "vanish", "leave", "block"], [3, 6, 1, 1])
        if act in ("ask", "vanish"):
            await quick(person, settings)
        elif act == "leave":
            for game in await person.every("/v1/games", status="waiting"):
                ok(await person.act(game, "leave"), 204)
        elif act == "block":
            ok(await block(person, other), 204)
            apart.add(frozenset((person.id, other.id)))
        away.discard(person.id)
        if act == "vanish":
            await go_offline(site, person)
            away.add(person.id)
        if step % 5:
            continue
        away -= {each.id for each in chance.sample(people, 5)}
        for user_id in {each.id for each in people} - away:
            await site.app.state.services.feeds.presence.count_at_once(user_id)
        before, after = await lobbies(), await ask_until_still()
        rooms, moved = list(after.values()), moved or before != after
        assert all(map(get_on, rooms))
        assert sum(map(len, rooms)) == len(set().union(*rooms)), "Someone has a spare lobby."
        for own, fuller in itertools.permutations(rooms, 2):
            if len(fuller - away) >= len(own - away):
                assert not any(get_on({each, *fuller}) for each in own - away)
    assert moved, "This seed never left two waiting apart."
