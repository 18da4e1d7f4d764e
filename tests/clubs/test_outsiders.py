"""Every route in the schema is tried by those who should reach nothing of a club."""

import asyncio
import itertools
import re
from types import SimpleNamespace

import pytest

from tests.clubs.steps import ask
from tests.process.patience import closes
from tests.support.client import connect, guest, ok, online, refusal, seated
from tests.support.clubs import (
    SHORT_RACE,
    announce,
    at_club,
    at_tournament,
    external,
    found,
    in_play,
    new_key,
    remove,
    started,
)

pytestmark = pytest.mark.anyio

WORDS = "members only"
# These would end the walk, and take nothing that could name a club.
SIGNING_OUT = {("post", "/v1/auth/logout"), ("delete", "/v1/me")}


async def furnish(http, leaver):
    """A club with one of everything, in which `leaver` has a game, a seat and an invitation."""
    owner, member = await guest(http), await guest(http)
    club = await found(owner, member, leaver, name=WORDS)
    public = {"club_id": club["id"], "visibility": "public", "turn_seconds": 300}
    lobby = await seated(online(players=4, **public), owner, leaver)
    challenge = await owner.create(online(club_id=club["id"], invite=[leaver.id]))
    active, finished = [await seated(online(**public), owner, member) for _ in range(2)]
    said = ok(await member.act(active, "chat", text=WORDS), 201)
    ok(await member.act(finished, "resign"))
    slow = {"name": WORDS, "club_id": club["id"], "game": SHORT_RACE | {"turn_seconds": 300}}
    cups = [await announce(owner, leaver, **slow), await started(owner, owner, member, **slow)]
    games = [lobby, challenge, active, finished, {"id": in_play(cups[1])[0]["game_id"]}]
    key = await new_key(owner, club)
    await external(http, key, "dana")
    own = await seated(online(**public), owner, leaver)
    names = {
        "club_id": [club["id"]],
        "game_id": [game["id"] for game in games],
        "code": [lobby["invite_code"], challenge["invite_code"]],
        "tournament_id": [cup["id"] for cup in cups],
        "key_id": [key["id"]],
    }
    return SimpleNamespace(
        **{"owner": owner, "member": member, "club": club, "key": key, "names": names},
        **{"active": active, "own": own, "seq": said["seq"], "cups": cups},
    )


def bodies(scene):
    """A well-formed body for each route that needs one. They name the club if they can."""
    club, member = {"club_id": scene.club["id"]}, {"user_id": scene.member.id}
    return {
        "/v1/games": online(**club),
        "/v1/clubs/{club_id}/games": {"kind": "three_dice", "external_ids": ["dana"]},
        "/v1/lobby/quick": {"kind": "race", **club},
        "/v1/tournaments": {"name": "Cup", "game": SHORT_RACE, **club},
        "/v1/tournaments/{tournament_id}": {"name": "Mine"},
        "/v1/seasons": {"name": "Term", **club},
        "/v1/reports": {**member, "reason": "A", "game_id": scene.active["id"], "seq": scene.seq},
        "/v1/games/{game_id}/moves": {"action": {"type": "resign"}},
        "/v1/games/{game_id}/chat": {"text": "Hello"},
        "/v1/games/{game_id}/kick": member,
    }


def requests(schema, scene):
    """Each operation, with each of the club's things that it can name, and whether it names one."""
    others = {"user_id": [scene.member.id], "board": ["race", "race_league"], "seq": [scene.seq]}
    for template, operations in schema["paths"].items():
        slots = re.findall(r"{(\w+)}", template)
        choices = [(scene.names | others).get(slot, [1]) for slot in slots]
        for (method, operation), values in itertools.product(
            operations.items(), itertools.product(*choices)
        ):
            if (method, template) in SIGNING_OUT:
                continue
            path = template.format_map(dict(zip(slots, values, strict=True)))
            body = bodies(scene).get(template) if method != "get" else None
            aimed = body is not None or not scene.names.keys().isdisjoint(slots)
            yield operation, method, path, {}, body, aimed
            offered = {each["name"] for each in operation.get("parameters", ())} - set(slots)
            for name, value in ("status", "active"), ("invited", True), ("kind", "any"):
                if name in offered and not aimed:
                    yield operation, method, path, {name: value}, body, False
            if "club_id" in offered:
                yield operation, method, path, {"club_id": scene.club["id"]}, body, True


async def owners_view(scene):
    paths = [at_club(scene.club, each) for each in ("", "/members", "/keys")]
    paths += map(at_tournament, scene.cups)
    paths += (f"/v1/games/{game_id}/events" for game_id in scene.names["game_id"])
    return [ok(await scene.owner.get(path)) for path in paths]


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
async def http(server):
    async with connect(server) as client:
        yield client


async def test_outsiders_reach_nothing_of_a_club_and_a_key_is_never_seen_again(server, http):
    removed, outsider = await guest(http), await guest(http)
    scene = await furnish(http, removed)
    ok(await remove(scene.owner, scene.club, removed), 204)
    other_key = await new_key(outsider, await found(outsider))
    by_other_key = await external(http, other_key, "dana")
    schema, before = ok(await http.get("/openapi.json")), await owners_view(scene)
    secrets = {WORDS, scene.club["join_code"], *itertools.chain(*scene.names.values())}
    # Their own game names its club.
    known = {scene.club["id"]}

    refused = set()
    for player in (outsider, by_other_key, removed):
        for operation, method, path, params, body, aimed in requests(schema, scene):
            status, text = await ask(player, method, path, params, body)
            if aimed:
                assert status == (403 if "/admin/" in path else 404), (method, path, text)
                refused.add(operation["operationId"])
            hidden = secrets - known if player is removed else secrets
            assert status < 500
            assert not [each for each in hidden if each in text], (method, path, text)
    assert {"get_club", "get_leaderboard", "list_lobby", "stream_events", "join_invite"} <= refused

    assert await owners_view(scene) == before
    ok(await removed.act(scene.own, "resign"))

    for _, method, path, params, body, _ in requests(schema, scene):
        if method == "get":
            assert scene.key["key"] not in (await ask(scene.owner, method, path, params, body))[1]
    assert scene.key["key"] not in server.log.read_text()


async def test_a_watchers_stream_and_poll_end_when_they_are_removed(site):
    leaver = await site.guest()
    scene = await furnish(site.http, leaver)
    async with leaver.stream(scene.active) as watching, leaver.stream(scene.own) as playing:
        _, game = await watching.burst()
        await playing.burst()
        poll = asyncio.create_task(leaver.look(game, "/events", after=game["last_event"], wait=30))
        ok(await remove(scene.owner, scene.club, leaver), 204)
        for each in (scene.active, scene.own):
            ok(await scene.owner.act(each, "chat", text=WORDS), 201)
        assert await closes(watching)
        assert refusal(await poll) == (404, "not_found")
        assert [event["text"] for event in (await playing.burst())[0]] == [""]
