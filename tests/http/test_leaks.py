"""Every route and stream is walked by those who should learn no chat and no pupil's name."""

from types import SimpleNamespace

import pytest

from tests.http.walk import calls, every_reply, places_with
from tests.moderation.steps import block, say
from tests.support.client import THREE_DICE, ok, online, seated
from tests.support.clubs import found, in_play, remove, started

pytestmark = pytest.mark.anyio

CHAT = "not for you"
USERNAME, PUPIL, CLASSMATE = "dana_k", "Dana King", "Eli Stone"


async def furnish(site):
    """A private club that has removed a member, and a quick match that anyone may watch."""
    owner, removed, watcher = [await site.guest() for _ in range(3)]
    pupil, classmate = await site.register(USERNAME), await site.guest(CLASSMATE)
    ok(await pupil.request("PATCH", "/v1/me", json={"display_name": PUPIL}))
    club = await found(owner, pupil, classmate, removed, watcher)
    inside = {"club_id": club["id"], "visibility": "public"}
    finished, active = [await seated(online(**inside), pupil, classmate) for _ in range(2)]
    lobby = await seated(online(players=3, **inside), pupil, classmate)
    shared = await seated(online(**inside), classmate, removed)
    for game, loser in (finished, classmate), (shared, removed):
        ok(await loser.act(game, "resign"))
    solo = (await site.three_dice(pupil, 6, 5, 4, settings=THREE_DICE | inside))["game"]
    cup = await started(owner, pupil, classmate, club_id=club["id"])
    ok(await remove(owner, club, removed), 204)
    first, second = await site.guest(), await site.guest()
    for player in (first, second):
        quick = (await player.post("/v1/lobby/quick", {"kind": "race"})).json()
    games = [finished, active, lobby, shared, {"id": in_play(cup)[0]["game_id"]}]
    for game in games:
        await say(classmate, game, CHAT)
    await say(first, quick, CHAT)
    return SimpleNamespace(**locals() | {"games": [*games, solo, quick]})


async def walk(player, schema, scene):
    """By method and address, all that the player is told. They know every id, and a username."""
    known = {
        "club_id": scene.club["id"],
        "tournament_id": scene.cup["id"],
        "user_id": scene.pupil.id,
        "username": USERNAME,
        "code": scene.lobby["invite_code"],
    }
    await block(player, scene.pupil)
    everything = [
        *calls(schema, game_id=scene.active["id"], **known),
        *(
            c
            for game in scene.games
            for c in calls(schema, "{game_id}", game_id=game["id"], **known)
        ),
        *(
            call
            for board in ("race_league", "three_dice", "three_dice_league")
            for call in calls(schema, "{board}", board=board)
        ),
    ]
    return await every_reply(player, schema, everything, scene.club["id"])


async def test_outsiders_find_no_chat_and_no_pupils_name(site):
    scene = await furnish(site)
    schema = ok(await site.http.get("/openapi.json"))

    stranger = await walk(await site.guest(), schema, scene)
    assert f"/v1/games/{scene.quick['id']}/stream" in places_with('"chat"', stranger)
    assert not places_with(CLASSMATE, stranger)

    removed = await walk(scene.removed, schema, scene)
    own_game = f"/v1/games/{scene.shared['id']}"
    elsewhere = {url for url in places_with(CLASSMATE, removed) if not url.startswith(own_game)}
    assert elsewhere == {"/v1/games", "/v1/me/export"}

    for told in (stranger, removed):
        assert not places_with(CHAT, told)
        assert not places_with(PUPIL, told)
        assert places_with(USERNAME, told) == {"/v1/users"}

    watcher = await walk(scene.watcher, schema, scene)
    assert f"/v1/games/{scene.active['id']}/stream" in places_with(PUPIL, watcher)
    assert not places_with(CHAT, watcher)

    async with (await site.guest()).stream(scene.quick) as stream:
        await stream.burst()
        await say(scene.first, scene.quick, CHAT)
        assert [line["text"] for line in (await stream.burst())[0]] == [""]
