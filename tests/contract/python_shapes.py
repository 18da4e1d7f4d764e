"""The Python client's TypedDicts, as source that is made from the API's schema."""

import subprocess
import sys

_HEADING = '''"""The shapes of replies. Made from the API's schema by `make schema`: do not edit."""

from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]
# Its fields depend on its `type`, and each kind of game adds types.
Event = Json
'''
_NAMED = ("Seat", "ResultSeat", "Result")
_PLAIN = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}


def source_of(schema):
    models = schema["components"]["schemas"]
    classes = {name: _fields_of(models[name]) for name in _NAMED}
    # One Game stands for every kind. What the kit adds to the classic games' fields is optional.
    of_the_kit, classic = _fields_of(models["PigGame"]), models["RaceGame"]["properties"]
    classes["Game"] = {
        name: type_ if name in classic else f"NotRequired[{type_}]"
        for name, type_ in of_the_kit.items()
    }
    lines = [_HEADING]
    for name, fields in classes.items():
        lines += [f"class {name}(TypedDict):", *(f"    {it}: {fields[it]}" for it in fields)]
    formatter = [sys.executable, "-m", "ruff", "format", "--line-length=100", "-"]
    return subprocess.check_output(formatter, input="\n".join(lines), text=True)


def _fields_of(model):
    return {name: _type_of(field) for name, field in model["properties"].items()}


def _type_of(field):
    match field:
        case {"anyOf": members}:
            return " | ".join(map(_type_of, members))
        case {"enum": values}:
            return f"Literal{values}"
        case {"$ref": path} if path.rpartition("/")[2] in _NAMED:
            return path.rpartition("/")[2]
        case {"type": "array", "items": item}:
            return f"list[{_type_of(item)}]"
    return _PLAIN.get(field.get("type"), "Json")
