from contextlib import aclosing

import pytest

from domain.live import feeds
from domain.players.caller import Caller
from tests.support.client import ok, race

pytestmark = pytest.mark.anyio


async def test_a_quiet_stream_has_heartbeats_that_also_make_up_for_a_lost_wake_up(
    site, alice, monkeypatch
):
    monkeypatch.setattr(feeds, "HEARTBEAT_SECONDS", 0.01)
    monkeypatch.setattr(feeds, "_CONFIRM_SECONDS", 0)
    monkeypatch.setattr(site.db.bus, "publish", lambda messages: None)
    services = site.app.state.services
    claims = services.signer.read_access_token(alice.tokens["access_token"])
    caller = Caller(services.hall, claims.user_id, claims.login_id)
    game = await alice.create(race(50))
    async with aclosing(services.feeds.stream(caller, game["id"], 2, ping=False)) as stream:
        assert (await anext(stream)).batch.events == []
        assert await anext(stream) is None
        ok(await alice.act(game, "turn"))
        assert (await anext(item async for item in stream if item)).batch.game.move == 1
        ok(await alice.post("/v1/auth/logout"), 204)
        assert [item async for item in stream if item] == []
