import json

import pytest
import schemathesis

from tests.contract import python_shapes
from tests.contract.write_schema import SCHEMA_FILE, SHAPES_FILE, current_schema
from tests.support.client import race

TURN = "/v1/games/{game_id}/turn"


def test_the_committed_schema_is_the_one_that_is_served():
    committed = json.loads(SCHEMA_FILE.read_text())
    assert current_schema() == committed, (
        "If the change is meant, and breaks no client: make schema"
    )


def test_the_python_clients_shapes_are_those_of_the_schema():
    assert SHAPES_FILE.read_text() == python_shapes.source_of(current_schema()), "Run make schema"


def test_the_schema_is_valid_openapi():
    # OpenAPI allows a relative token URL, but its own JSON Schema does not.
    text = json.dumps(current_schema()).replace('"v1/auth/token"', '"http://host/v1/auth/token"')
    assert schemathesis.openapi.from_dict(json.loads(text)).validate() is None


def test_every_operation_has_a_tag_a_summary_and_a_short_id_of_its_own():
    operations = [each for path in current_schema()["paths"].values() for each in path.values()]
    ids = {operation["operationId"] for operation in operations}
    assert len(ids) == len(operations)
    too_long = [name for name in ids if len(name) > 20]
    assert too_long == [], "These become client methods: rename the route's function"
    assert all(operation["tags"] and operation["summary"] for operation in operations)


@pytest.mark.anyio
async def test_every_named_example_works_unedited(site, alice):
    for path, status in ("/v1/games", 201), ("/v1/odds", 200):
        body = current_schema()["paths"][path]["post"]["requestBody"]
        for example in body["content"]["application/json"]["examples"].values():
            assert (await alice.post(path, example["value"])).status_code == status


def test_no_two_schemas_share_a_title():
    titles = [each["title"] for each in current_schema()["components"]["schemas"].values()]
    assert len(set(titles)) == len(titles)


def test_only_schemas_that_a_route_uses_are_listed():
    names = current_schema()["components"]["schemas"].keys()
    assert names & {"Problem", "ValidationError", "GameChoice"} == {"Problem"}


def test_every_operation_says_whether_it_is_public():
    paths = current_schema()["paths"]
    assert paths["/v1/auth/guest"]["post"]["security"] == []
    assert paths["/v1/me"]["get"]["security"] == [{"password": []}, {"token": []}]
    assert all("security" in each for path in paths.values() for each in path.values())


@pytest.mark.anyio
async def test_an_optional_body_is_a_plain_reference_and_may_still_be_null(site, alice):
    game = await alice.create(race(100))
    for method, path in ("post", "/v1/auth/guest"), ("patch", "/v1/me"), ("post", TURN):
        body = current_schema()["paths"][path][method]["requestBody"]
        assert body["content"]["application/json"]["schema"].keys() == {"$ref"}
        reply = await alice.request(method, path.format(game_id=game["id"]), content=b"null")
        assert reply.is_success, reply.text
