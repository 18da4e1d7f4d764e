import asyncio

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

from tests.support.client import THREE_DICE, connect, guest, online, play_out, race, seated

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_headers_conformance,
    response_schema_conformance,
]


async def signed_in_with_games(server):
    """Headers, and real values for path parameters: made-up ids would only ever meet a 404."""
    async with connect(server) as http:
        me, other = await guest(http), await guest(http)
        spares = THREE_DICE | {"rules": {"max_rolls": 9}}
        games = [await me.create(settings) for settings in (spares, race(100), online())]
        games += [await play_out(await me.create(each), me) for each in (THREE_DICE, race())]
        games += [
            await seated(online(), me, other),
            await other.create(online(visibility="public")),
        ]
    return me.headers, {
        "game_id": [game["id"] for game in games],
        "code": [game["invite_code"] for game in games if game["invite_code"]],
        "user_id": [me.id, other.id],
        "die": [1, 2, 3],
    }


def fuzz(operation, headers, real_values):
    # A stream that opens never ends, so only its refusals are fuzzed.
    real_values = {} if operation.path.endswith("/stream") else real_values
    cases = st.one_of(*(operation.as_strategy(generation_mode=mode) for mode in GenerationMode))
    statuses = set()

    @settings(max_examples=30)
    @given(cases, st.randoms(use_true_random=True))
    def check(case, chance):
        for name in real_values.keys() & (case.path_parameters or {}).keys():
            if chance.random() < 0.8:
                case.path_parameters[name] = chance.choice(real_values[name])
        if case.query:
            case.query.pop("wait", None)
        statuses.add(case.call_and_validate(headers=headers, checks=CHECKS).status_code)

    check()
    return statuses


def test_schemathesis_finds_no_server_error_and_no_reply_outside_the_schema(serve, database_url):
    server = serve(database_url=database_url)
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    reached = {}
    for operation in (result.ok() for result in schema.get_all_operations()):
        reached[operation.label] = fuzz(operation, *asyncio.run(signed_in_with_games(server)))
    succeeded = [label for label, statuses in reached.items() if min(statuses) < 300]
    assert len(succeeded) >= 28, reached
