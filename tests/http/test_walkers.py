"""Four kinds of people walk every route and stream, and find nothing that is not theirs."""

from types import SimpleNamespace

import pytest
from sqlmodel import col, select

from domain.games import store
from domain.storage.tables import UserRow
from tests.http.walk import calls, every_reply, places_with
from tests.kit.table import move
from tests.moderation.steps import new_admin, report, say
from tests.support.client import ok, online, seated, to_move
from tests.support.clubs import App, in_play, join, moderate, started

pytestmark = pytest.mark.anyio

CHAT, EARLY_CHAT, LATER_CHAT = "between us", "before you came", "now that you are here"
ANN, BOB, REFERENCE = "outside-id-of-ann", "outside-id-of-bob", "order-4711"
CUPS = {"kind": "liars_dice", "rules": {}, "turn_seconds": 300}


async def furnish(site):
    """An app's club with a game of each sort, and a public lobby outside it. All have chat."""
    owner = await site.register("owner")
    app = await App.of(owner)
    ann, bob = await app.member(ANN), await app.member(BOB)
    prize, finished, watched = [
        ok(await app.open(ANN, BOB, reference=REFERENCE, **settings), 201)
        for settings in (CUPS, {}, CUPS | {"visibility": "public"})
    ]
    for game in (prize, watched):
        ok(await move(to_move(game, ann, bob), game, "roll"))
    ok(await bob.act(finished, "resign"))
    private_lobby = await seated(online(players=3), ann, bob)
    cup = await started(owner, ann, bob, club_id=app.club["id"])
    games = [prize, finished, watched, private_lobby, {"id": in_play(cup)[0]["game_id"]}]
    lines = [(ann, game, await say(ann, game, CHAT)) for game in games]

    host = await site.guest()
    lobby = await host.create(online(players=4, visibility="public"))
    lines.append((host, lobby, await say(host, lobby, EARLY_CHAT)))
    games.append(lobby)
    return SimpleNamespace(**locals())


def password_hashes(tx):
    return tx.session.exec(
        select(UserRow.password_hash).where(col(UserRow.password_hash).is_not(None))
    ).all()


async def secrets_of(site, scene):
    unfinished = [game for game in scene.games if game is not scene.finished]
    stored = [await site.db.read(store.read, game["id"]) for game in unfinished]
    return {
        *(CHAT, EARLY_CHAT, ANN, BOB, REFERENCE),
        *(scene.app.key["key"], scene.app.club["join_code"], scene.owner.tokens["refresh_token"]),
        scene.private_lobby["invite_code"],
        site.app.state.services.hall.signing_key,
        *await site.db.read(password_hashes),
        *(game.dice.server_seed.hex() for game in stored),
        # The start of a hand of dice, as a player's view or an event has it.
        *('"cup":[', '"cups":[['),
    }


async def walk(site, scene, player):
    """All that the player is told, who knows every id and first reports every line."""
    for author, game, line in scene.lines:
        await report(player, author, game_id=game["id"])
        await report(player, author, game_id=game["id"], seq=line["seq"])
    schema = site.app.openapi()
    known = {
        "club_id": scene.app.club["id"],
        "key_id": scene.app.key["id"],
        "tournament_id": scene.cup["id"],
        "user_id": scene.ann.id,
        "code": scene.lobby["invite_code"],
    }
    everything = list(calls(schema, game_id=scene.prize["id"], **known))
    for game in scene.games:
        everything += calls(schema, "{game_id}", game_id=game["id"], **known)
    return await every_reply(player, schema, everything, scene.app.club["id"])


@pytest.fixture
async def scene(site):
    return await furnish(site)


@pytest.fixture
async def leaks_to(site, scene):
    """Walks, and gives the addresses at which each secret was found, and all the replies."""
    secrets = await secrets_of(site, scene)

    async def walk_as(player):
        told = await walk(site, scene, player)
        return {each: found for each in secrets if (found := places_with(each, told))}, told

    return walk_as


def stream_of(game):
    return f"/v1/games/{game['id']}/stream"


async def test_the_walk_finds_what_a_key_is_meant_to_see(scene, leaks_to):
    found, _ = await leaks_to(scene.app.backend)
    assert {CHAT, ANN, BOB, REFERENCE} == found.keys()
    assert f"/v1/games/{scene.prize['id']}" in found[ANN]


async def test_the_walk_finds_what_a_player_is_meant_to_see(scene, leaks_to):
    found, _ = await leaks_to(scene.bob)
    assert stream_of(scene.prize) in found[CHAT]
    assert stream_of(scene.prize) in found['"cup":[']
    assert scene.private_lobby["invite_code"] in found


async def test_a_stranger(site, scene, leaks_to):
    found, told = await leaks_to(await site.guest())
    assert found == {}
    assert stream_of(scene.lobby) in places_with('"chat"', told)


async def test_a_fellow_user_with_a_play_token(scene, leaks_to):
    found, told = await leaks_to(await scene.app.member("eve"))
    assert found == {}
    assert stream_of(scene.watched) in places_with('"chat"', told)
    assert stream_of(scene.prize) not in places_with(scene.ann.id, told)


async def test_a_player_is_told_no_outside_id(scene, leaks_to):
    """Not on a stream that was open as the key opened their game, and their own only by export."""
    async with scene.bob.own_stream() as stream:
        await stream.opening()
        ok(await scene.app.open(ANN, BOB), 201)
        _, game = await stream.until()
    assert [seat["external_id"] for seat in game["seats"]] == [None, None]
    found, _ = await leaks_to(scene.bob)
    assert found.keys() & {ANN, BOB, REFERENCE} == set()
    found, _ = await leaks_to(await scene.app.member(BOB, scope=None))
    assert found.keys() & {ANN, REFERENCE} == set()
    assert found[BOB] == {"/v1/me/export"}


async def test_another_clubs_owner_and_key(site, scene):
    """The accounts play in that club too, where they have no outside ids."""
    other = await App.of(owner := await site.guest())
    ann, bob = [await scene.app.member(each, scope=None) for each in (ANN, BOB)]
    for player in (ann, bob):
        ok(await join(player, other.club))
    game = await seated(online(club_id=other.club["id"]), ann, bob)
    ok(await bob.act(game, "resign"))
    schema, known = site.app.openapi(), {"club_id": other.club["id"], "game_id": game["id"]}
    for reader in (other.backend, owner):
        reads = [call for call in calls(schema, **known) if call.method == "GET"]
        told = await every_reply(reader, schema, reads, other.club["id"])
        assert f"/v1/games/{game['id']}" in places_with(ann.id, told)
        assert places_with(ANN, told) == set()


async def test_a_guest_who_sat_down_late(site, scene, leaks_to):
    guest = await site.guest()
    ok(await guest.act(scene.lobby, "join"))
    await say(scene.host, scene.lobby, LATER_CHAT)
    found, told = await leaks_to(guest)
    assert found == {}
    assert stream_of(scene.lobby) in places_with(LATER_CHAT, told)


@pytest.mark.parametrize("ownerless", [False, True])
async def test_an_admin(site, scene, leaks_to, ownerless):
    admin = await new_admin(site)
    if ownerless:
        await moderate(admin, scene.owner, banned=True)
    # Reports by those who may not read a game's chat must not open it either.
    for outsider in (await site.guest(), await site.guest()):
        await report(outsider, scene.host, game_id=scene.lobby["id"], seq=scene.lines[-1][2]["seq"])
    found, told = await leaks_to(admin)
    # The site's feed of results shows references, for an operator who runs the app too.
    assert found == {REFERENCE: {"/v1/admin/results"}}
    assert stream_of(scene.prize) in places_with('"chat"', told)
