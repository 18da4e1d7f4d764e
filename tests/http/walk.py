"""A well-formed request for each route in the schema, so that a walk covers new routes too."""

from typing import NamedTuple

OPEN_TO_ALL = {"/v1/auth/register", "/v1/auth/guest", "/v1/auth/token", "/v1/rulesets", "/v1/site"}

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
