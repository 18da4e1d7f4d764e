import asyncio
import random

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from tests.support import clubs
from tests.support.client import (
    THREE_DICE,
    Player,
    connect,
    guest,
    ok,
    online,
    play_out,
    race,
    register,
    seated,
    sign_in,
)
from tests.support.releases import RELEASES, load

FIRST_PATHS = load(RELEASES / "1.0.0" / "openapi.json")["paths"].keys()
CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]


async def with_games(me, other):
    spares = THREE_DICE | {"rules": {"max_rolls": 9}}
    games = [await me.create(settings) for settings in (spares, race(100), online())]
    games += [await play_out(await me.create(each), me) for each in (THREE_DICE, race())]
    games += [
        await seated(online(), me, other),
        await other.create(online(visibility="public")),
        await me.create({"kind": "yacht"}),
        await seated({"kind": "liars_dice", "seating": "online"}, me, other),
    ]
    ok(await other.act(games[-1], "chat", text="Hello"), 201)
    return {
        "game_id": [game["id"] for game in games],
        "code": [game["invite_code"] for game in games if game["invite_code"]],
        "die": [1, 2, 3],
        "seq": [1, games[-1]["last_event"] + 1],
    }


async def with_a_club(me, other):
    club = await clubs.found(me, other)
    return {"club_id": [club["id"]], "key_id": [(await clubs.new_key(me, club))["id"]]}


async def with_tournaments(me, other):
    cups = [await clubs.announce(me, me, other), await clubs.started(other, me, other)]
    return {"tournament_id": [cup["id"] for cup in cups]}


async def with_a_report(me, other):
    report = ok(await me.post("/v1/reports", {"user_id": other.id, "reason": "Rude"}), 201)
    return {"report_id": [report["id"]]}


# What an account is given before it calls a path that has one of these words.
PERSONAL_DATA = {
    with_games: ("games", "invites", "lobby", "leaderboards", "me", "users"),
    with_a_club: ("clubs", "export"),
    with_tournaments: ("tournaments", "export"),
    with_a_report: ("reports", "export"),
}


async def signed_in(server, path):
    """Headers, and real values for path parameters: made-up ids would only ever meet a 404."""
    async with connect(server) as http:
        me, other = await guest(http), await guest(http)
        values = {"user_id": [me.id, other.id]}
        for give, words in PERSONAL_DATA.items():
            if set(words) & set(path.split("/")):
                values |= await give(me, other)
        if "/admin/" in path:
            admin = Player(http, ok(await sign_in(http, "admin")))
            return admin.headers, values
    return me.headers, values


async def register_admin(server):
    async with connect(server) as http:
        await register(http, "admin")


def fuzz(operation, headers, real_values):
    # A stream that opens never ends, so only its refusals are fuzzed.
    real_values = {} if operation.path.endswith("/stream") else real_values
    headers = {} if operation.path == "/v1/me/stream" else headers
    cases = st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))
    statuses, chance = set(), random.Random(operation.label)

    @settings(max_examples=20)
    @given(cases)
    def check(case):
        for name in sorted(real_values.keys() & (case.path_parameters or {}).keys()):
            if chance.random() < 0.8:
                case.path_parameters[name] = chance.choice(real_values[name])
        if case.query:
            case.query.pop("wait", None)
        statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)

    check()
    return statuses


# PostgreSQL refuses more than SQLite does: a NUL in a text, or a number over 32 bits.
@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize(("routes", "at_least"), [("first", 28), ("later", 30)])
def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(
    serve, dicehall, database_url, routes, at_least
):
    server = serve(database_url=database_url)
    if routes == "later":
        asyncio.run(register_admin(server))
        assert dicehall("users", "promote", "admin", database_url=database_url)[0] == 0
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    reached = {
        operation.label: fuzz(operation, *asyncio.run(signed_in(server, operation.path)))
        for operation in (result.ok() for result in schema.get_all_operations())
        if (operation.path in FIRST_PATHS) == (routes == "first")
    }
    succeeded = [label for label, statuses in reached.items() if min(statuses) < 300]
    assert len(succeeded) >= at_least, reached
