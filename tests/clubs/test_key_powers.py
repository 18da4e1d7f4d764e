"""What an app may do to its own games and members, and what it is told of them."""

import pytest

from tests.support.client import THREE_DICE, faulty_fields, ok, online, play_out, refusal, seated
from tests.support.clubs import (
    App,
    at_club,
    by_key,
    in_play,
    pardon,
    remove,
    standings,
    started,
)

pytestmark = pytest.mark.anyio


@pytest.fixture
async def app(carol):
    return await App.of(carol)


@pytest.fixture
async def ann(app):
    return await app.member("ann")


@pytest.fixture
async def ben(app):
    return await app.member("ben")


def undo(caller, app, game, how):
    return caller.post(at_club(app.club, f"/games/{game['id']}/{how}"))


def external_ids(game):
    return [seat["external_id"] for seat in game["seats"]]


async def test_a_key_cancels_its_game_once(app, ann, ben):
    game = ok(await app.open("ann", "ben"), 201)
    assert refusal(await undo(app.backend, app, game, "void")) == (409, "game_not_finished")
    for _ in range(2):
        ok(await undo(app.backend, app, game, "cancel"), 204)
    assert (await ann.fresh(game))["status"] == "cancelled"
    assert [result["type"] for result in await app.all_results()] == ["cancelled"]


async def test_a_key_voids_its_game_once(app, ann, ben):
    game = await play_out(ok(await app.open("ann", "ben"), 201), ann, ben)
    assert len(await standings(ann, "race", club_id=app.club["id"])) == 2
    assert refusal(await undo(app.backend, app, game, "cancel")) == (409, "game_not_active")
    for _ in range(2):
        ok(await undo(app.backend, app, game, "void"), 204)
    finished, voided = await app.all_results()
    assert voided["type"] == "voided"
    assert voided["seats"] == finished["seats"]
    assert voided["ended_by"] == "play"
    assert await standings(ann, "race", club_id=app.club["id"]) == []


@pytest.mark.parametrize("how", ["cancel", "void"])
async def test_no_other_game_can_be_undone(app, carol, ann, ben, how):
    """Or an owner could erase their own loss, or a rated one."""
    own = await seated(online(club_id=app.club["id"]), carol, ann)
    match = {"id": in_play(await started(carol, ann, ben, club_id=app.club["id"]))[0]["game_id"]}
    ok(await carol.request("PATCH", at_club(app.club), json={"private_results": False}))
    public = ok(await app.open("ann", "ben"), 201)
    ok(await carol.request("PATCH", at_club(app.club), json={"private_results": True}))
    for game in (own, match, public):
        if how == "void":
            ok(await ann.act(game, "resign"))
        for caller in (app.backend, carol):
            assert refusal(await undo(caller, app, game, how)) == (403, "not_admin")


async def test_only_its_own_club_undoes_a_game(app, alice, ann, ben):
    game, other = ok(await app.open("ann", "ben"), 201), await App.of(alice)
    loser = await app.member("ann", scope=None)
    assert refusal(await undo(loser, app, game, "cancel")) == (403, "not_owner")
    assert refusal(await undo(ann, app, game, "cancel")) == (403, "out_of_scope")
    for caller in (alice, other.backend):
        for club in (app, other):
            assert refusal(await undo(caller, club, game, "cancel")) == (404, "not_found")


async def test_a_key_removes_a_member_and_lets_them_back(site, app, carol, ann):
    ok(await remove(app.backend, app.club, ann), 204)
    assert refusal(await by_key(site.http, app.key, "ann")) == (403, "removed_from_club")
    ok(await pardon(app.backend, app.club, ann), 204)
    assert (await app.member("ann")).id == ann.id
    assert refusal(await remove(app.backend, app.club, carol)) == (409, "owner_must_stay")


async def test_seats_have_outside_ids_for_a_key_and_the_owner_alone(app, carol, ann, ben):
    game = ok(await app.open("ben", "ann"), 201)
    assert external_ids(game) == ["ben", "ann"]
    for reader in (app.backend, carol):
        assert external_ids(await reader.fresh(game)) == ["ben", "ann"]
        [listed] = await reader.every(at_club(app.club, "/games"))
        assert external_ids(listed) == ["ben", "ann"]
    assert external_ids(await ann.fresh(game)) == [None, None]


async def test_the_owner_finds_a_finished_game_and_its_chat(app, carol, ann, ben):
    older, newer, _ = [ok(await app.open("ann", "ben"), 201) for _ in range(3)]
    ok(await ann.act(older, "chat", text="Good game"), 201)
    for game in (newer, older):
        ok(await ben.act(game, "resign"))
    listed = await carol.every(at_club(app.club, "/games"), status="finished", limit=1)
    assert [game["id"] for game in listed] == [newer["id"], older["id"]]
    assert "Good game" in [event.get("text") for event in await carol.events(older)]


async def test_a_key_opens_games_with_bots(app, ann, ben):
    alone = ok(await app.open("ann", kind="pig", rules={}, bots=1, bot_level="easy"), 201)
    assert [seat["bot"] for seat in alone["seats"]] == [False, True]
    assert alone["bot_level"] == "easy"
    assert alone["ranked"] is False
    together = ok(await app.open("ann", "ben", bots=2), 201)
    assert external_ids(together) == ["ann", "ben", None, None]
    assert together["seating"] == "online"
    assert faulty_fields(await app.open("ann", **THREE_DICE, rules={}, bots=1)) == ["bots"]
    assert faulty_fields(await app.open("ann", "ben", kind="yacht", rules={}, bots=7)) == ["bots"]


async def test_a_name_from_an_app_is_cut_to_fit_or_left_out(site, app):
    async def named(name):
        reply = await by_key(site.http, app.key, "dana", display_name=name, scope="play")
        return ok(reply)["user"]["display_name"]

    assert (await named("")).startswith("Member ")
    assert await named(f"  {'é' * 61}") == "é" * 60
    assert await named("Dana\nSmith ") == "Dana Smith"
    for unfit in ("", " \t", "\u200b", "Deleted player"):
        assert await named(unfit) == "Dana Smith"
