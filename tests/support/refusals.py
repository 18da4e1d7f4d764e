"""A generated client knows only the refusals that the schema lists, so every test checks them."""

import json
import re
from functools import cache

from starlette.routing import compile_path

from api.http.problems import MEDIA_TYPE
from tests.contract.write_schema import SCHEMA_FILE


@cache
def _operations():
    """Each one's method, pattern and codes. A fixed path comes before any that would match it."""
    paths = json.loads(SCHEMA_FILE.read_text())["paths"]
    return [
        (method.upper(), compile_path(path)[0], _codes_of(operation))
        for path in sorted(paths, key=lambda path: path.count("{"))
        for method, operation in paths[path].items()
    ]


def _codes_of(operation):
    replies = operation["responses"].values()
    return {code for reply in replies for code in re.findall(r"`(\w+)`", reply["description"])}


async def check_refusal_is_listed(reply):
    """A response hook for httpx. A 500 is a fault, not a refusal."""
    if reply.headers.get("content-type") != MEDIA_TYPE or reply.status_code == 500:
        return
    request = reply.request
    for method, pattern, listed in _operations():
        if method == request.method and pattern.match(request.url.path):
            code = json.loads(await reply.aread())["code"]
            assert code in listed, f"Add {code} to the route's `refuses`, and run make schema"
            return
