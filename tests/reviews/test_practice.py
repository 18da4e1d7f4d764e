import pytest

from tests.support.client import THREE_DICE, ok, online, play_out, refusal, seated
from tests.support.clubs import App

pytestmark = pytest.mark.anyio

PRACTICE = {"practice": True}


def standing_of(game):
    return game["practice"], game["ranked"]


async def test_a_practice_game_counts_on_no_board_has_advice_and_a_rematch_keeps_it(site, alice):
    played = (await site.three_dice(alice, 6, 5, 4, settings=THREE_DICE | PRACTICE))["game"]
    again = (await alice.act(played, "rematch")).json()
    assert standing_of(played) == standing_of(await alice.fresh(again)) == (True, False)
    assert await alice.every("/v1/leaderboards/three_dice") == []
    assert ok(await alice.look(again, "/advice"))["choices"][0]["value"] == 35 / 8


async def test_an_online_practice_game_is_unranked_and_has_no_advice(alice, bob):
    game = await seated(online(**PRACTICE), alice, bob)
    assert refusal(await alice.look(game, "/advice")) == (409, "advice_unavailable")
    assert standing_of(await play_out(game, alice, bob)) == (True, False)


async def test_a_quick_match_joins_only_a_lobby_that_agrees_on_practice(alice, bob, carol):
    async def match(player, **settings):
        return ok(await player.post("/v1/lobby/quick", {"kind": "race", **settings}))

    sparring, ranked = await match(alice, **PRACTICE), await match(bob)
    assert [*map(standing_of, (sparring, ranked))] == [(True, False), (False, True)]
    assert (await match(carol, **PRACTICE))["id"] == sparring["id"]


async def test_a_key_opens_a_practice_game(carol):
    app = await App.of(carol)
    await app.member("ann")
    body = {"kind": "yacht", "external_ids": ["ann"], **PRACTICE}
    game = ok(await app.backend.post(f"/v1/clubs/{app.club['id']}/games", body), 201)
    assert standing_of(game) == (True, False)


async def test_practice_is_part_of_a_request_only_when_it_is_true(alice):
    game = ok(await alice.post("/v1/games", THREE_DICE, key="once"), 201)
    assert ok(await alice.post("/v1/games", THREE_DICE | {"practice": False}, "once"), 201) == game
    changed = await alice.post("/v1/games", THREE_DICE | PRACTICE, "once")
    assert refusal(changed) == (422, "idempotency_key_reused")


async def test_a_ruleset_says_whether_it_has_values(alice):
    rulesets = {each["kind"]: each["has_values"] for each in await alice.every("/v1/rulesets")}
    assert [rulesets[kind] for kind in ("three_dice", "race", "liars_dice")] == [True, True, False]
