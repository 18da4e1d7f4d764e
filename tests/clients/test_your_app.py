"""What an app's backend asks of the Python library."""

import subprocess
import sys
from contextlib import aclosing
from datetime import timedelta
from functools import partial
from hashlib import sha256

import httpx
import pytest

import dicehall
from dicehall.client import Dicehall, DicehallError
from tests.clients.steps import page, refused
from tests.support.streaming import StreamingTransport

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


@pytest.fixture
async def club(hall):
    club_id = (await hall.create_club("App"))["id"]
    return (await hall.create_key(club_id))["key"], club_id


async def test_results_come_once_and_in_order_through_outages(hall, new_client, line, club):
    backend, games = new_client(patience=0), []
    ann = new_client(get_token=lambda: backend.play_token(club[0], "ann"))
    await ann.get("/v1/me")

    async def play():
        games.append(await backend.open_game(*club, "race", ["ann"], reference=f"#{len(games)}"))
        await ann.move(games[-1], {"type": "resign"})

    await play()
    async with aclosing(backend.results(*club)) as results:
        first = await anext(results)
        await play()
        line.mishaps = [page(500), page(503), httpx.ReadError("reset")]
        second = await anext(results)
    assert [first["reference"], second["reference"]] == ["#0", "#1"]
    assert first["seats"][0]["external_id"] == "ann"
    assert await anext(backend.results(*club, first["cursor"])) == second
    assert (await refused(anext(backend.results("revoked", club[1])))).status == 401


async def test_an_app_that_restarts_opens_one_game_for_one_key(new_client, club):
    await new_client().play_token(club[0], "ann")

    async def open_for(order):
        return (await new_client().open_game(*club, "race", ["ann"], idempotency_key=order))["id"]

    assert await open_for("order-1") == await open_for("order-1") != await open_for("order-2")


async def test_an_idempotency_key_is_any_text(new_client, line, club):
    backend = new_client()
    await backend.play_token(club[0], "ann")

    async def open_for(order):
        return (await backend.open_game(*club, "race", ["ann"], idempotency_key=order))["id"]

    assert await open_for("order-17 ") == await open_for("order-17")
    for order in ("commande-é", "two\nlines", "long" * 50):
        assert await open_for(order) == await open_for(order)
    assert await open_for("заказ") == await open_for(sha256("заказ".encode()).hexdigest())
    assert await open_for("commande-é") != await open_for("commande-è")
    line.paths.clear()
    for order in ("", " "):
        with pytest.raises(ValueError, match="idempotency key"):
            await open_for(order)
    assert line.paths == []


async def test_updates_carry_on_with_a_new_token_when_the_stream_expires(site, hall, club, caplog):
    async with httpx.AsyncClient(transport=StreamingTransport(site.app)) as http:
        get_token = partial(hall.play_token, club[0], "ann")
        ann = Dicehall("http://dicehall", http=http, get_token=get_token)
        await get_token()
        game = await hall.open_game(*club, "race", ["ann"])
        async with aclosing(ann.updates()) as updates:
            await anext(updates)
            site.clock.now += timedelta(minutes=16)
            elsewhere = Dicehall("http://dicehall", http=http, get_token=get_token)
            said = await elsewhere.chat(game, "Hello")
            assert (await anext(updates)).events == [said]
    assert "try again" not in caplog.text


async def test_get_token_is_asked_again_at_expiry_and_after_it_fails(site, hall, new_client, club):
    answers = ["ann", OSError("the app is down"), "ann", "bob", None]

    async def get_token():
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        return answer and await hall.play_token(club[0], answer)

    ann = new_client(get_token=get_token)
    assert (await ann.get("/v1/me"))["id"] == ann.user_id
    assert (await refused(ann.delete("/v1/me"))).code == "out_of_scope"
    await site.wait(minutes=16)
    assert (await ann.get("/v1/me"))["id"] == ann.user_id
    await site.wait(minutes=16)
    assert "another account" in (await refused(ann.get("/v1/me"))).detail
    assert "no token" in (await refused(ann.get("/v1/me"))).detail


async def test_importing_the_client_imports_none_of_the_server(site):
    program = "import sys; from dicehall import client; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"dicehall.client", "api", "domain", "pydantic"} & set(modules) == {"dicehall.client"}


async def test_the_kit_still_gives_each_of_its_names(site):
    assert [name for name in dicehall.__all__ if not hasattr(dicehall, name)] == []


async def test_a_backend_undoes_games_and_removes_members(new_client, club):
    backend = new_client()
    ann = new_client(get_token=lambda: backend.play_token(club[0], "ann"))
    await ann.move(await ann.create_game("three_dice"), {"type": "resign"})
    solo = await backend.open_game(*club, "three_dice", ["ann"])
    await ann.move(solo, {"type": "resign"})
    await backend.void_game(*club, solo["id"])
    await backend.cancel_game(
        *club, (await backend.open_game(*club, "race", ["ann"], bots=1))["id"]
    )
    async with aclosing(backend.results(*club, opened_by="key")) as results:
        told = [(await anext(results))["type"] for _ in range(3)]
    assert sorted(told) == ["cancelled", "finished", "voided"]
    await backend.remove_member(*club, ann.user_id)
    with pytest.raises(DicehallError, match="removed"):
        await backend.play_token(club[0], "ann")
    await backend.allow_member(*club, ann.user_id)
    assert await backend.play_token(club[0], "ann", "A" * 61)
