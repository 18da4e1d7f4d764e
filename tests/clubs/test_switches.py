"""Keeping a club's people safe: its two switches, and blocks and reports with a `play` token."""

import pytest

from tests.moderation.steps import block, chat_seen_by, new_admin, report, say
from tests.support.client import THREE_DICE, ok, online, refusal, seated
from tests.support.clubs import SHORT_RACE, App, announce, at_club, at_tournament

pytestmark = pytest.mark.anyio

FORBIDDEN = (403, "club_forbids")


@pytest.fixture
async def app(carol):
    return await App.of(carol)


def switch(caller, app, **switches):
    return caller.request("PATCH", at_club(app.club), json=switches)


async def test_both_are_on_by_default_and_only_the_owner_turns_them(app, carol):
    assert app.club["chat"] is app.club["members_open_games"] is True
    ann = await app.member("ann", scope=None)
    assert refusal(await switch(ann, app, chat=False)) == (403, "not_owner")
    ok(await switch(carol, app, chat=False))
    seen = ok(await (await app.member("ann")).get(at_club(app.club)))
    assert seen["chat"] is False
    assert seen["members_open_games"] is True


async def test_a_new_clubs_switches_are_part_of_its_request(alice):
    club = ok(await alice.post("/v1/clubs", {"name": "Class", "chat": False}, "once"), 201)
    assert club["chat"] is False
    other = await alice.post("/v1/clubs", {"name": "Class", "private_results": False}, "once")
    assert refusal(other) == (422, "idempotency_key_reused")


async def test_with_chat_off_nobody_chats_in_a_game_that_had_begun(app, carol):
    ann = await app.member("ann")
    game = await seated(online(club_id=app.club["id"]), carol, ann)
    await say(ann, game, "Hello")
    ok(await switch(carol, app, chat=False))
    for player in (ann, carol):
        assert refusal(await player.act(game, "chat", text="Again")) == FORBIDDEN
    assert await chat_seen_by(carol, game) == ["Hello"]
    ok(await switch(carol, app, chat=True))
    await say(ann, game, "Again")


async def test_members_who_may_not_open_games_still_play_those_of_the_owner_and_keys(app, carol):
    ann, ben, in_club = await app.member("ann"), await app.member("ben"), app.club["id"]
    ok(await carol.post("/v1/lobby/quick", {"kind": "race", "club_id": in_club}))
    ok(await switch(carol, app, members_open_games=False))
    finished = ok(await app.open("ann", "ben"), 201)
    ok(await ben.act(finished, "resign"))
    cup = {"name": "Cup", "game": SHORT_RACE, "club_id": in_club}
    for reply in (
        await ann.post("/v1/games", THREE_DICE),
        await ann.post("/v1/games", online(invite=[ben.id])),
        await ann.post("/v1/lobby/quick", {"kind": "race"}),
        await ann.act(finished, "rematch"),
        await (await app.member("ann", scope=None)).post("/v1/tournaments", cup),
    ):
        assert refusal(reply) == FORBIDDEN
    assert (await seated(online(club_id=in_club), carol, ann))["status"] == "active"
    ok(await ann.post(at_tournament(await announce(carol, club_id=in_club), "/join")))


async def test_a_play_token_blocks_and_reports_a_fellow_user(site, app):
    ann, ben = await app.member("ann"), await app.member("ben")
    game = ok(await app.open("ann", "ben"), 201)
    line = await say(ben, game, "Rude words")
    ok(await report(ann, ben, game_id=game["id"], seq=line["seq"]), 201)
    [filed] = await (await new_admin(site)).every("/v1/admin/reports")
    assert filed["text"] == "Rude words"
    ok(await block(ann, ben), 204)
    assert await chat_seen_by(ann, game) == [""]
    assert [each["user_id"] for each in await ann.every("/v1/me/blocks")] == [ben.id]
    ok(await block(ann, ben, "DELETE"), 204)
    assert await chat_seen_by(ann, game) == ["Rude words"]


async def test_a_play_token_reaches_no_account_outside_its_club(app, alice):
    ann, whole = await app.member("ann"), await app.member("ann", scope=None)
    assert refusal(await block(ann, alice)) == (404, "not_found")
    assert refusal(await report(ann, alice)) == (404, "not_found")
    ok(await block(whole, alice), 204)
    assert await ann.every("/v1/me/blocks") == []
    ok(await block(ann, alice, "DELETE"), 204)
    assert len(await whole.every("/v1/me/blocks")) == 1


async def test_a_play_tokens_block_also_parts_them_outside_the_club(app):
    whole, ben = [await app.member(each, scope=None) for each in ("ann", "ben")]
    lobby = await seated(online(players=3), whole, ben)
    ok(await block(await app.member("ann"), ben), 204)
    assert [seat["user_id"] for seat in (await whole.fresh(lobby))["seats"]] == [whole.id]
