import asyncio

import pytest

from tests.support.client import faulty_fields, ok, online, race, seated, statuses, to_move, types

pytestmark = pytest.mark.anyio


async def test_a_long_poll_returns_when_there_is_an_event_or_its_time_is_up(site, alice):
    game = await alice.create(race(50))
    assert ok(await alice.look(game, "/events", after=2, wait=0.05)) == {"items": []}
    polls = [
        asyncio.ensure_future(alice.look(game, "/events", after=2, wait=30)) for _ in range(30)
    ]
    await site.until_waiting(game["id"], len(polls))
    assert not any(poll.done() for poll in polls)
    moved = ok(await alice.act(game, "turn"))
    assert [ok(await poll)["items"] for poll in polls] == [moved["events"]] * 30


async def test_logout_ends_a_long_poll(site, alice):
    game = await alice.create(race())
    poll = asyncio.ensure_future(alice.look(game, "/events", after=2, wait=30))
    await site.until_waiting(game["id"])
    ok(await alice.post("/v1/auth/logout"), 204)
    assert (await poll).status_code == 401


async def test_chat_is_logged_before_during_and_after_play_and_never_makes_a_roll_stale(alice, bob):
    game = await alice.create(online(50))
    said = ok(await alice.act(game, "chat", text="Anyone?"), 201)
    assert (said["user_id"], said["name"], said["message"]) == (alice.id, "Alice", "Alice: Anyone?")
    game = ok(await bob.post(f"/v1/invites/{game['invite_code']}/join"))
    ok(await bob.act(game, "chat", text="{name} %s"), 201)
    ok(await to_move(game, alice, bob).act(game, "turn", expected_move=0))
    ok(await bob.act(game, "resign"))
    ok(await bob.act(game, "chat", text="x" * 500), 201)
    events = await alice.events(game)
    assert (events[1], types(events).count("chat"), events[-1]["type"]) == (said, 3, "chat")


async def test_chat_has_1_to_500_characters_and_cannot_drive_a_terminal(alice, bob):
    game = await seated(online(), alice, bob)
    for text in ("", "x" * 501, "\x1b[2J", "\x9b2J", "\0"):
        assert faulty_fields(await alice.act(game, "chat", text=text)) == ["text"]


async def test_an_account_may_have_200_polls_waiting(alice):
    game = await alice.create(race(50))
    polls = [
        asyncio.ensure_future(alice.look(game, "/events", after=2, wait=30)) for _ in range(201)
    ]
    await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
    ok(await alice.act(game, "turn"))
    assert statuses(await asyncio.gather(*polls)) == {200: 200, 429: 1}
