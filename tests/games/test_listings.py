import itertools

import pytest
from fastapi import Depends

from api.http.fast_route import FastRoute
from api.routes.games import get_game
from tests.support.client import THREE_DICE, faulty_fields, ok, online, play_out, race, seated

pytestmark = pytest.mark.anyio

PUBLIC = {"seating": "online", "visibility": "public"}


async def listed(player, path="/v1/lobby", **filters):
    return [game["id"] for game in await player.every(path, limit=2, **filters)][::-1]


async def test_the_lobby_lists_every_kind_unless_asked_for_one(alice, bob):
    kinds = ("race", "pig", "race", "yacht", "pig")
    ids = [(await alice.create({"kind": kind, **PUBLIC}))["id"] for kind in kinds]
    assert await listed(bob) == ids
    assert await listed(bob, kind="race") == [ids[0], ids[2]]
    assert await listed(bob, kind="pig") == [ids[1], ids[4]]
    assert await listed(bob, kind="any") == ids
    assert faulty_fields(await bob.get("/v1/lobby", kind="chess")) == ["kind"]


async def test_public_games_in_play_are_listed_to_watch(alice, bob, carol):
    await seated(online(), alice, bob)
    await alice.create(online(visibility="public"))
    game = await seated(online(visibility="public"), alice, bob)
    assert await carol.every("/v1/lobby", status="active") == [await carol.fresh(game)]
    await play_out(game, alice, bob)
    assert await listed(carol, status="active") == []
    assert faulty_fields(await carol.get("/v1/lobby", status="finished")) == ["status"]


async def test_per_host_keeps_each_hosts_newest_on_every_page(alice, bob):
    hosts = (bob, alice, alice, alice, bob, alice)
    ids = [(await host.create(race(**PUBLIC)))["id"] for host in hosts]
    pig = await alice.create({"kind": "pig", **PUBLIC})
    await alice.create(online())
    assert await listed(bob, per_host=2, kind="race") == [ids[0], ids[3], ids[4], ids[5]]
    assert await listed(bob, per_host=1) == [ids[4], pig["id"]]


async def test_every_mix_of_filters_agrees_with_the_whole_history(alice):
    for _ in range(2):
        for settings in (race(), THREE_DICE):
            await play_out(await alice.create(settings), alice)
            ok(await alice.act(await alice.create(settings), "resign"))
            await alice.create(settings)
        await alice.create(online())
    whole = (await alice.every("/v1/games"))[::-1]
    statuses = (None, "waiting", "active", "finished", "cancelled")
    for kind, status in itertools.product((None, "race", "three_dice", "pig"), statuses):
        filters = {name: value for name, value in (("kind", kind), ("status", status)) if value}
        expected = [game["id"] for game in whole if filters.items() <= game.items()]
        assert await listed(alice, "/v1/games", **filters) == expected


def test_the_short_way_to_read_a_game_refuses_a_dependency_that_it_would_skip():
    with pytest.raises(TypeError, match="can take only"):
        FastRoute("/{game_id}", get_game, dependencies=[Depends(lambda: None)])
