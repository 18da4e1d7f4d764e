"""The OpenAPI schema: FastAPI's own, with our real errors, spelled as generators need it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy
from http import HTTPStatus
from typing import Any

from starlette.routing import BaseRoute

from api.http.problems import MEDIA_TYPE, STATUS_OF, Problem, problem_of
from api.http.routing import REFUSALS, CheckedRoute
from api.http.scopes import takes
from api.http.security import PASSWORD_SCHEME
from dicehall.engine.errors import InvalidRequest, Refusal

DESCRIPTION = """
Dice games with accounts, rankings, chat, clubs and tournaments. Anyone can verify the dice, a retry
never rolls twice, and an acknowledged move is never lost.

**Play a game on this page, with the examples as they are:**

1. Execute **Create an account** or **Play as a guest**. The page signs you in with the reply.
   **Authorize** also takes a username and password, or a pasted token.
2. Execute **Create a game**.
3. Execute **Race: roll for the current seat** until the game's `status` is `finished`.
4. Read **A game's seats by rank**.

For three dice, pick that example in step 2, and execute **Three dice: roll one die** for each die
in its menu; the same die twice scores -1. For any other kind, send one of the game's `actions` to
**Any game: make a move**. Examples with a password are for the account of step 1.

On this page only, `latest` in a path stands for the game, account or invite code seen last.

Clients should ignore unknown fields, and expect new kinds, event types and error codes. Errors are
`application/problem+json` with a stable `code`.
"""

TAGS = [
    {"name": "Sign in", "description": "Access tokens last 15 minutes; refresh tokens rotate."},
    {"name": "Games", "description": "Create games and read them."},
    {"name": "Moves", "description": "`expected_move` or an `Idempotency-Key` makes a retry safe."},
    {"name": "Online", "description": "Lobbies, invites and rematches."},
    {"name": "Events and chat", "description": "Each game's log, stored or live."},
    {"name": "Live", "description": "One stream for all of an account's games."},
    {"name": "Rankings", "description": "Leaderboards and achievements."},
    {"name": "Rules and odds", "description": "Custom rules, and what they do to the odds."},
    {"name": "Replay and review", "description": "Tell luck from skill, and ask for a hint."},
    {"name": "Account", "description": "Profiles, passwords and dice skins."},
    {"name": "Clubs", "description": "A group's own lobby and boards, and keys for its bot."},
    {"name": "Your app", "description": "With a club's key: open games, and get every result."},
    {"name": "Tournaments", "description": "Knockouts, with a draw that can be verified."},
    {"name": "Safety", "description": "Reports, blocks, and a copy of your data."},
    {"name": "Admin", "description": "For accounts that an operator has promoted."},
    {"name": "Operations", "description": "For whoever runs the server."},
]

_BY_CODE = {refusal.code: refusal for refusal in STATUS_OF}
_REFERENCE = re.compile(r'"#/components/schemas/([^"]+)"')
# What /docs opens on.
_BASIC = {
    *("register", "guest", "token", "get_me", "update_me"),
    *("create_game", "list_games", "get_game", "get_rankings", "get_record"),
    *("roll_die", "stand", "take_turn", "make_move", "resign", "get_leaderboard"),
}
_TOKEN_SCHEME = {"type": "http", "scheme": "bearer", "description": "Or paste an access token."}

Schema = dict[str, Any]


def complete(schema: Schema, routes: Iterable[BaseRoute]) -> Schema:
    for_keys = {it.name for it in routes if isinstance(it, CheckedRoute) and takes(it, "key")}
    components = schema["components"]
    components["securitySchemes"]["token"] = _TOKEN_SCHEME
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    components["schemas"].update(problem.pop("$defs"), Problem=problem)
    # Generators name classes by title, and a model's input and output forms would share one.
    for name, model in components["schemas"].items():
        model["title"] = name
    schema.setdefault("servers", [{"url": "/"}])
    components["examples"] = {}
    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            codes = _refusal_codes(path, method, operation)
            operation["security"] = _ways_in(operation, codes, for_keys)
            _drop_null_body(operation)
            operation["responses"].update(_error_responses(codes))
            components["examples"].update({code: _example(_BY_CODE[code]) for code in codes})
    _drop_unused_models(schema)
    return schema


def basic(whole: Schema) -> Schema:
    """Return a copy with only the operations that the two classic games need, and their like."""
    schema = deepcopy(whole)
    paths = {
        path: {method: it for method, it in operations.items() if it["operationId"] in _BASIC}
        for path, operations in schema["paths"].items()
    }
    schema["paths"] = {path: operations for path, operations in paths.items() if operations}
    tags = {tag for each in paths.values() for it in each.values() for tag in it["tags"]}
    schema["tags"] = [tag for tag in schema["tags"] if tag["name"] in tags]
    text, components = json.dumps(schema["paths"]), schema["components"]
    for part in ("examples", "securitySchemes"):
        used = (name for name in components[part] if re.search(f'["/]{name}"', text))
        components[part] = {name: components[part][name] for name in used}
    _drop_unused_models(schema)
    return schema


def _drop_unused_models(schema: Schema) -> None:
    """Such as FastAPI's own error, and the bases of models that are made for each kind."""
    models = schema["components"]["schemas"]
    while unused := models.keys() - set(_REFERENCE.findall(json.dumps(schema))):
        for name in unused:
            del models[name]


def _ways_in(operation: Schema, codes: list[str], for_keys: set[str]) -> list[Schema]:
    """A route takes an access token unless it is public, or names a scheme of its own."""
    password: Schema = {PASSWORD_SCHEME: []}
    declared: list[Schema] = operation.get("security", [password])
    if "unauthenticated" not in codes:
        return []
    key: list[Schema] = [{"club_key": []}] if operation["operationId"] in for_keys else []
    return [password, {"token": []}, *key] if declared == [password] else declared


def _drop_null_body(operation: Schema) -> None:
    """Generated clients cannot leave out a body that is a union with null. We still accept null."""
    for content in operation.get("requestBody", {}).get("content", {}).values():
        match content["schema"]:
            case {"anyOf": [body, {"type": "null"}]}:
                content["schema"] = body


def _refusal_codes(path: str, method: str, operation: Schema) -> list[str]:
    parameters = {parameter["name"] for parameter in operation.get("parameters", ())}
    applies = {
        "malformed_body": method != "get",
        "body_too_large": method != "get",
        "invalid_request": path.startswith("/v1"),
        "unauthenticated": "security" in operation,
        "banned": "security" in operation,
        "out_of_scope": "security" in operation or path.endswith(("/stream", "/socket")),
        "not_found": "{" in path,
        "kind_unavailable": "{game_id}" in path or "/invites/" in path,
        "idempotency_key_reused": "Idempotency-Key" in parameters,
        "unavailable": path.startswith("/v1"),
        "not_admin": path.startswith("/v1/admin/"),
    }
    general = [code for code, does in applies.items() if does]
    return list(dict.fromkeys([*general, *operation.pop(REFUSALS, ())]))


def _error_responses(codes: list[str]) -> Schema:
    by_status = defaultdict(list)
    for code in codes:
        by_status[STATUS_OF[_BY_CODE[code]]].append(code)
    return {str(status): _error_response(status, by_status[status]) for status in sorted(by_status)}


def _error_response(status: int, codes: list[str]) -> Schema:
    response: Schema = {
        "description": ", ".join(f"`{code}`" for code in codes),
        "content": {
            MEDIA_TYPE: {
                "schema": {"$ref": "#/components/schemas/Problem"},
                "examples": {code: {"$ref": f"#/components/examples/{code}"} for code in codes},
            }
        },
    }
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        seconds = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
        response["headers"] = {"Retry-After": seconds}
    return response


def _example(refusal: type[Refusal]) -> Schema:
    instance = (
        InvalidRequest(("limit", "must be at most 100")) if refusal is InvalidRequest else refusal()
    )
    return {"value": problem_of(instance).model_dump(exclude_unset=True)}
