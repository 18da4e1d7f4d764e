"""Streams take what this process has just committed, and must get what a read would give."""

import asyncio

import pytest

from domain.games.log import chat
from domain.live import reader
from tests.support.client import ok, online, race, seated, to_move

pytestmark = pytest.mark.anyio


async def test_a_move_reaches_this_processs_streams_with_no_read(alice, bob, monkeypatch):
    game = await seated(online(100), alice, bob)
    async with alice.stream(game) as one, bob.own_stream() as own:
        await asyncio.gather(one.burst(), own.opening())
        monkeypatch.delattr(reader, "_read_batch")
        moved = ok(await to_move(game, alice, bob).act(game, "turn"))
        assert await one.burst() == await own.until() == (moved["events"], moved["game"])


async def test_what_is_rolled_back_reaches_nobody(site, alice):
    def say_and_fail(tx):
        chat.say(tx, alice.id, game["id"], "Never said", None, lambda: None)
        raise ZeroDivisionError

    game = await alice.create(race())
    async with alice.stream(game) as stream:
        await stream.burst()
        with pytest.raises(ZeroDivisionError):
            await site.db.write(say_and_fail)
        said = ok(await alice.act(game, "chat", text="Said"), 201)
        assert await stream.burst() == ([said], await alice.fresh(game))


async def test_changes_that_commit_together_all_arrive_with_todays_names(site, alice, bob):
    def say_twice(tx):
        for text in ("One", "Two"):
            chat.say(tx, bob.id, game["id"], text, None, lambda: None)

    game = await seated(online(), alice, bob)
    async with alice.stream(game) as stream:
        await stream.burst()
        ok(await bob.request("PATCH", "/v1/me", json={"display_name": "Robert"}))
        assert await stream.named() == ("player", {"user_id": bob.id})
        await site.db.write(say_twice)
        events, shown = await stream.burst()
        assert [event["message"] for event in events] == ["Robert: One", "Robert: Two"]
        assert shown["seats"][1]["name"] == "Robert"
