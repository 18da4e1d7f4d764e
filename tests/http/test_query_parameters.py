import re

import pytest

from tests.support.client import ok, race, refusal

pytestmark = pytest.mark.anyio


async def test_every_route_refuses_an_unknown_parameter_by_name(site, alice):
    for path, methods in site.app.openapi()["paths"].items():
        for method, operation in methods.items():
            if path.startswith("/v1/"):
                url = re.sub(r"{\w+}", "1", path)
                reply = await alice.request(method, url, params={"peroid": "", "_": "1"})
                assert refusal(reply) == (422, "invalid_request"), path
                assert [error["field"] for error in reply.json()["errors"]] == ["peroid"], path
                assert "422" in operation["responses"]


async def test_the_refusal_lists_what_the_route_takes(alice):
    [error] = (await alice.request("GET", "/v1/leaderboards/race?clubid=1")).json()["errors"]
    assert "club_id, cursor, limit, on, period, season" in error["message"]


async def test_a_cache_buster_passes_and_so_does_anything_outside_the_api(site, alice):
    path = f"/v1/games/{(await alice.create(race()))['id']}"
    moved = ok(await alice.request("POST", f"{path}/turn?_=1", json={"expected_move": 0}))
    assert ok(await alice.request("GET", f"{path}?_t=2")) == moved["game"]
    for page in "/", "/healthz":
        assert (await site.http.get(page, params={"utm_source": "mail"})).status_code == 200
