"""A well-formed request for each route in the schema, so that a walk covers new routes too."""

import json
from typing import NamedTuple

from tests.support.client import Stream

OPEN_TO_ALL = {
    "/v1/auth/register",
    "/v1/auth/guest",
    "/v1/auth/token",
    "/v1/rulesets",
    "/v1/site",
    "/v1/invites/{code}/card",
}

# These would end a walk, and name nothing.
_SIGNING_OUT = {("POST", "/v1/auth/logout"), ("DELETE", "/v1/me")}
_FILTERS = {"kind": "any", "status": "active", "invited": True, "period": "day", "removed": True}
_NO_SUCH_ID = "0" * 32
_BY_TYPE = {"integer": 1, "boolean": True, "array": [], "string": _NO_SUCH_ID}


class Call(NamedTuple):
    method: str
    path: str
    url: str
    query: dict
    body: object

    def by(self, player):
        """`player` may also be a plain HTTP client."""
        return player.request(self.method, self.url, params=self.query, json=self.body)


def calls(schema, containing="/v1/", **given):
    """`given` has values for parameters and fields, by name. Others get an example."""
    given = {"board": "race", **given}
    for path, methods in schema["paths"].items():
        if containing not in path or path in OPEN_TO_ALL:
            continue
        for method, operation in methods.items():
            values = {"path": {}, "query": {}}
            for parameter in operation.get("parameters", ()):
                if parameter.get("required"):
                    name, shape = parameter["name"], parameter["schema"]
                    values[parameter["in"]][name] = given.get(name, _example(schema, shape, given))
            body = _body(schema, operation.get("requestBody", {}), given)
            yield Call(method.upper(), path, path.format(**values["path"]), values["query"], body)


async def every_reply(player, schema, everything, club_id):
    """By method and address, all that the player is told, with each filter. Reads come first."""
    told, filters = {}, {"club_id": club_id, **_FILTERS}
    for call in sorted(everything, key=lambda call: call.method != "GET"):
        if (call.method, call.path) in _SIGNING_OUT:
            continue
        described = schema["paths"][call.path][call.method.lower()].get("parameters", ())
        offered = {each["name"] for each in described if each["in"] == "query"}
        own_club = {"club_id": club_id} if "club_id" in offered else {}
        queries = [{}, *({name: filters[name]} for name in sorted(offered & filters.keys()))]
        for query in [*queries, *(own_club | each for each in queries[1:] if own_club)]:
            place = (call.method, call.url)
            told[place] = told.get(place, "") + await _read(player, call, query)
    return told


def places_with(text, told):
    return {url for (_, url), reply in told.items() if text in reply}


async def _read(player, call, query):
    """The reply's text; of a stream, as far as the end of what it opens with."""
    options = {"headers": player.headers, "params": call.query | query, "json": call.body}
    async with player.http.stream(call.method, call.url, **options) as response:
        assert response.status_code < 500
        if "event-stream" not in response.headers.get("content-type", ""):
            return (await response.aread()).decode()
        last = "ready" if call.path == "/v1/me/stream" else "game"
        stream, messages = Stream(response), []
        while (message := await stream.next()) and message.get("event") != last:
            messages.append(message)
        return json.dumps([*messages, message], separators=(",", ":"))


def _body(schema, described, given):
    if not described.get("required"):
        return None
    content = described["content"]["application/json"]
    if "examples" in content:
        return next(iter(content["examples"].values()))["value"]
    return _example(schema, content["schema"], given)


def _example(schema, shape, given):
    if "$ref" in shape:
        return _example(
            schema, schema["components"]["schemas"][shape["$ref"].split("/")[-1]], given
        )
    if choices := shape.get("examples") or shape.get("enum"):
        first = choices[0]
        return {k: given.get(k, v) for k, v in first.items()} if isinstance(first, dict) else first
    if choices := shape.get("oneOf") or shape.get("anyOf"):
        return _example(schema, choices[0], given)
    if shape["type"] == "object":
        return {
            name: given.get(name, _example(schema, shape["properties"][name], given))
            for name in shape.get("required", ())
        }
    return shape.get("const", _BY_TYPE[shape["type"]])
