import re

import pytest

from tests.support.client import ok

pytestmark = pytest.mark.anyio


def operations_of(schema):
    return {it["operationId"]: it for path in schema["paths"].values() for it in path.values()}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_the_basic_schema_is_a_short_part_of_the_whole_that_lacks_nothing_it_names(site):
    reply = await site.http.get("/openapi-basic.json")
    basic, whole = ok(reply), ok(await site.http.get("/openapi.json"))
    few, every = operations_of(basic), operations_of(whole)
    assert {"guest", "create_game", "roll_die", "take_turn", "get_rankings"} <= few.keys()
    assert len(few) == 16
    assert len(every) > 90
    assert few == {name: every[name] for name in few}
    for part, name in re.findall(r'"#/components/(\w+)/([^"]+)"', reply.text):
        assert name in basic["components"][part]
    schemes = {name for it in few.values() for way in it["security"] for name in way}
    assert schemes == basic["components"]["securitySchemes"].keys()
