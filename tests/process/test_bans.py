import asyncio

import pytest

from tests.http.walk import calls
from tests.moderation.steps import amend
from tests.process.patience import closes
from tests.support.client import (
    Stream,
    connect,
    guest,
    ok,
    online,
    refusal,
    register,
    seated,
    sign_in,
)

pytestmark = pytest.mark.anyio


async def drained(stream):
    while not await closes(stream):
        pass


async def test_a_ban_on_one_node_shuts_every_route_and_stream_on_another(
    serve, dicehall, database_url, server, http
):
    admin, bob = await register(http, "root"), await guest(http)
    assert dicehall("users", "promote", "root", database_url=database_url)[0] == 0
    async with connect(serve(database_url=database_url)) as other:
        ada = await register(other, "ada")
        game, watched = (
            await seated(online(50), ada, bob),
            await bob.create(online(visibility="public")),
        )
        tickets = {
            f"{path}/stream": ok(await ada.post(f"{path}/stream-ticket"), 201)["ticket"]
            for path in (f"/v1/games/{game['id']}", "/v1/me")
        }
        poll = asyncio.create_task(ada.look(watched, "/events", after=1, wait=30))
        async with (
            ada.stream(watched) as game_stream,
            other.stream("GET", "/v1/me/stream", headers=ada.headers) as own_stream,
        ):
            assert own_stream.status_code == 200
            ok(await amend(admin, ada, banned=True))
            await drained(game_stream)
            await drained(Stream(own_stream))
        assert refusal(await poll) == (401, "unauthenticated")

        schema = ok(await other.get("/openapi.json"))
        walked = list(calls(schema, game_id=game["id"], user_id=bob.id))
        assert {"turn", "moves", "stream", "export"} <= {call.url.split("/")[-1] for call in walked}
        for call in walked:
            assert refusal(await call.by(ada)) == (401, "unauthenticated"), call
        for path, ticket in tickets.items():
            assert refusal(await other.get(path, params={"ticket": ticket}))[0] == 401
        form = {"grant_type": "refresh_token", "refresh_token": ada.tokens["refresh_token"]}
        assert refusal(await other.post("/v1/auth/token", data=form)) == (403, "banned")
        assert refusal(await sign_in(other, "ada")) == (403, "banned")
    assert (await bob.fresh(game))["winner_seat"] == 2
