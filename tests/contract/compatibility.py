"""What a change between two OpenAPI documents would break for a client of the older one.

Only what goes over the wire counts, so schemas may be renamed, inlined or spelled another way.
"""

import math
import re
from dataclasses import dataclass, field

# Clients are told to expect new values in these fields of a reply.
OPEN_FIELDS = {"kind", "type", "action", "code"}

_JSON_TYPES = {
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
    list: "array",
    dict: "object",
}
_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
# One pattern cannot be shown to include another, so any change counts.
_EXACT = ("pattern", "format", "multipleOf", "uniqueItems", "prefixItems", "propertyNames")


def breaking_changes(old, new):
    """A line for each; none if every client of `old` works with `new`."""
    old, new = _Document(old), _Document(new)
    faults = [f"{route}: is gone" for route in old.operations.keys() - new.operations.keys()]
    for route in old.operations.keys() & new.operations.keys():
        faults += _operation_faults(old, new, route)
    faults += [f"no reply has {tag} any more" for tag in old.tags() - new.tags()]
    return sorted(set(faults))


class _Document:
    def __init__(self, document):
        self._document = document
        self.operations = {
            f"{method.upper()} {re.sub(r'{[^}]*}', '{}', path)}": operation
            | {"parameters": self._parameters(path, operation)}
            for path, operations in document["paths"].items()
            for method, operation in operations.items()
        }

    def _parameters(self, path, operation):
        def name(parameter):
            if parameter["in"] == "path":
                return f"path {re.findall('{([^}]*)}', path).index(parameter['name']) + 1}"
            spelled = parameter["name"]
            return (
                f"{parameter['in']} {spelled.lower() if parameter['in'] == 'header' else spelled}"
            )

        return {name(each): each for each in operation.get("parameters", ())}

    def variants(self, schema):
        """`schema` as alternatives that each have one `type`, and one `const` at most."""
        if isinstance(schema, bool):
            return self.variants({}) if schema else []
        rest = dict(schema)
        if "$ref" in rest:
            named = self._document["components"]["schemas"][rest.pop("$ref").rpartition("/")[2]]
            return self.variants(_both(named, rest))
        if parts := rest.pop("allOf", None):
            rest["allOf"] = parts[1:]
            choices = [_both(each, rest) for each in self.variants(parts[0])]
        elif members := rest.pop("anyOf", None) or rest.pop("oneOf", None):
            choices = [_both(member, rest) for member in members]
        elif "enum" in rest:
            values = rest.pop("enum")
            choices = [rest | {"const": value} for value in values]
        elif "const" in rest:
            return [rest | {"type": _JSON_TYPES[type(rest["const"])]}]
        else:
            types = rest.get("type", list(_JSON_TYPES.values()))
            types = [types] if isinstance(types, str) else types
            return [_with_closed_bounds(rest | {"type": each}) for each in types]
        return [variant for choice in choices for variant in self.variants(choice)]

    def tag(self, variant):
        """What tells an object from the others of its union, such as {"kind race"}."""
        fields = {name: self.variants(each) for name, each in variant.get("properties", {}).items()}
        return {
            f"{name} {values[0]['const']}"
            for name, values in fields.items()
            if name in OPEN_FIELDS and len(values) == 1 and "const" in values[0]
        }

    def tags(self):
        """Every kind, event type and action that a reply can hold."""
        schemas = [
            content["schema"]
            for operation in self.operations.values()
            for reply in operation["responses"].values()
            for content in reply.get("content", {}).values()
        ]
        found, seen = set(), set()
        while schemas:
            if id(schema := schemas.pop()) not in seen:
                seen.add(id(schema))
                for variant in self.variants(schema):
                    found |= self.tag(variant)
                    schemas += variant.get("properties", {}).values()
                    schemas += filter(None, [variant.get("items")])
        return found


def _both(one, other):
    properties = one.get("properties", {}) | other.get("properties", {})
    required = [*one.get("required", ()), *other.get("required", ())]
    return one | other | {"properties": properties, "required": required}


def _with_closed_bounds(variant):
    if variant["type"] == "integer":
        if "exclusiveMinimum" in variant:
            variant["minimum"] = variant.pop("exclusiveMinimum") + 1
        if "exclusiveMaximum" in variant:
            variant["maximum"] = variant.pop("exclusiveMaximum") - 1
    return variant


def _operation_faults(old, new, route):
    before, after = old.operations[route], new.operations[route]
    if before["operationId"] != after["operationId"]:
        yield f"{route}: has another operationId"
    ways_in = [each.get("security") or [{}] for each in (before, after)]
    if {} not in ways_in[1] and any(way not in ways_in[1] for way in ways_in[0]):
        yield f"{route}: needs other credentials"
    yield from _request_faults(_Requests(old, new), before, after, route)
    for status, reply in before["responses"].items():
        later = after["responses"].get(status)
        yield from _reply_faults(_Replies(old, new), reply, later, f"{route} {status}")


def _request_faults(judge, before, after, route):
    for name, parameter in before["parameters"].items():
        if later := after["parameters"].get(name):
            yield from judge.faults(parameter["schema"], later["schema"], f"{route} {name}", True)
        else:
            yield f"{route} {name}: is gone"
    for name, parameter in after["parameters"].items():
        if parameter.get("required") and not before["parameters"].get(name, {}).get("required"):
            yield f"{route} {name}: is now required"
    body, later = before.get("requestBody", {}), after.get("requestBody", {})
    if later.get("required") and not body.get("required"):
        yield f"{route} body: is now required"
    for media_type, content in body.get("content", {}).items():
        if now := later.get("content", {}).get(media_type):
            optional = not body.get("required")
            yield from judge.faults(content["schema"], now["schema"], f"{route} body", optional)
        else:
            yield f"{route} body: {media_type} is gone"


def _reply_faults(judge, reply, later, where):
    if later is None:
        yield f"{where}: is gone"
        return
    for header in reply.get("headers", {}).keys() - later.get("headers", {}).keys():
        yield f"{where}: the header {header} is gone"
    for media_type, content in reply.get("content", {}).items():
        if now := later.get("content", {}).get(media_type):
            yield from judge.faults(content["schema"], now["schema"], where)
            for code in content.get("examples", {}).keys() - now.get("examples", {}).keys():
                yield f"{where}: the code {code} is gone"
        else:
            yield f"{where}: {media_type} is gone"


def _excesses(narrow, wide):
    """The keywords by which `narrow` allows a value that `wide` does not."""
    if narrow["type"] != wide["type"] and (narrow["type"], wide["type"]) != ("integer", "number"):
        return ["type"]
    if "const" in wide:
        return [] if narrow.get("const", ...) == wide["const"] else ["values"]
    if isinstance(value := narrow.get("const"), str):
        narrow = {"minLength": len(value), "maxLength": len(value)} | narrow
        if "pattern" in wide and re.search(wide["pattern"], value):
            narrow["pattern"] = wide["pattern"]
    elif value is not None:
        narrow = {"minimum": value, "maximum": value} | narrow
    if narrow["type"] == "null":
        return []
    narrow = {"minLength": 0, "minItems": 0} | narrow
    return [
        *(key for key in _FLOORS if narrow.get(key, -math.inf) < wide.get(key, -math.inf)),
        *(key for key in _CEILINGS if narrow.get(key, math.inf) > wide.get(key, math.inf)),
        *(key for key in _EXACT if key in wide and narrow.get(key) != wide[key]),
    ]


@dataclass
class _Judge:
    old: _Document
    new: _Document
    _under_way: set = field(default_factory=set)

    def faults(self, before, after, where, may_be_left_out=False):
        pair = id(before), id(after)
        if pair in self._under_way or after == before in ({}, True):
            return []
        self._under_way.add(pair)
        earlier, later = self.old.variants(before), self.new.variants(after)
        if may_be_left_out:
            # In a parameter or a whole body, null is how FastAPI spells "optional".
            earlier = [each for each in earlier if each["type"] != "null"]
        faults = list(self.variant_faults(earlier, later, where))
        self._under_way.remove(pair)
        return faults

    def content_faults(self, before, after, where):
        for name, schema in before.get("properties", {}).items():
            if name in after.get("properties", {}):
                yield from self.faults(schema, after["properties"][name], f"{where}.{name}")
            else:
                yield f"{where}.{name}: is gone"
        if before["type"] == "array":
            yield from self.faults(before.get("items", {}), after.get("items", {}), f"{where}[]")


def _nearest(attempts):
    """The faults of whichever alternative comes closest: none, if one fits."""
    return min(attempts, key=len)


class _Requests(_Judge):
    """Whatever could be sent still can, and means the same."""

    def variant_faults(self, earlier, later, where):
        for before in earlier:
            tag = self.old.tag(before)
            rivals = [
                each
                for each in later
                if not {"type", "values"} & set(_excesses(before, each))
                and self.new.tag(each) <= tag
            ]
            if rivals:
                yield from _nearest([list(self._pair(before, each, where)) for each in rivals])
            else:
                lost = before.get("const", " ".join(tag) or f"any {before['type']}")
                yield f"{where}: no longer takes {lost}"

    def _pair(self, before, after, where):
        yield from (f"{where}: {key} is narrower" for key in _excesses(before, after))
        if "default" in before and before["default"] != after.get("default"):
            yield f"{where}: has another default"
        for name in set(after.get("required", ())) - set(before.get("required", ())):
            yield f"{where}.{name}: is now required"
        if before["type"] == "object":
            others = (each.get("additionalProperties", True) for each in (before, after))
            yield from self.faults(*others, f"{where}.*")
        yield from self.content_faults(before, after, where)


class _Replies(_Judge):
    """Whatever can arrive is what a client expects, or is something that it is told to ignore."""

    def variant_faults(self, earlier, later, where):
        objects = [each for each in earlier if each["type"] == "object"]
        if len(objects) > 1:
            yield from self._union(objects, later, where)
            later = [each for each in later if each["type"] != "object"]
        open_ended = where.rpartition(".")[2] in OPEN_FIELDS and len(earlier) > 1
        for after in later:
            rivals = [
                each for each in earlier if not {"type", "values"} & {*_excesses(after, each)}
            ]
            if rivals:
                yield from _nearest([list(self._pair(each, after, where)) for each in rivals])
            elif not (open_ended and after["type"] == "string"):
                yield f"{where}: may now be {after.get('const', after['type'])}"

    def _union(self, objects, later, where):
        """It may gain members, for new kinds. Those that it had must keep their shapes."""
        for before in objects:
            tag = self.old.tag(before)
            heirs = [each for each in later if each["type"] == "object"]
            if heirs := [each for each in heirs if self.new.tag(each) >= tag]:
                place = f"{where}({' '.join(tag)})" if tag else where
                yield from _nearest([list(self._pair(before, each, place)) for each in heirs])

    def _pair(self, before, after, where):
        yield from (f"{where}: {key} is looser" for key in _excesses(after, before))
        for name in set(before.get("required", ())) - set(after.get("required", ())):
            if name in after.get("properties", {}):
                yield f"{where}.{name}: may now be missing"
        if isinstance(values := before.get("additionalProperties"), dict):
            yield from self.faults(values, after.get("additionalProperties", True), f"{where}.*")
        yield from self.content_faults(before, after, where)
