"""The judge of schemas, shown changes to release 1.0.0's that do and do not break a client."""

import json
from pathlib import Path

import pytest

from tests.contract.compatibility import breaking_changes

RELEASED = (Path(__file__).with_name("releases") / "1.0.0" / "openapi.json").read_text()
GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def tagged(**tag):
    properties = {name: {"const": value} for name, value in tag.items()}
    return {"type": "object", "properties": properties, "required": list(tag)}


def faults_after(changes, text=RELEASED):
    """A change's place starts at a schema or a path, and `+` is the end of a list."""
    new = json.loads(text)
    for place, value in changes.items():
        first, *steps = (
            int(step) if len(step) == 1 and step.isdigit() else step for step in place.split()
        )
        parent = new["paths"] if first.startswith("/") else new["components"]["schemas"]
        *steps, last = first, *steps
        for step in steps:
            parent = parent[step]
        if value is GONE:
            del parent[last]
        elif last == "+":
            parent.append(value)
        else:
            parent[last] = value
    return breaking_changes(json.loads(RELEASED), new)


CREATE = "/v1/games post requestBody content application/json schema"
PROBLEM = "content application/problem+json"
NEW_QUERY = {"name": "club_id", "in": "query", "schema": TEXT}

BREAKING = {
    "body.club: is now required": {"NewRace properties club": TEXT, "NewRace required +": "club"},
    "body.players: is now required": {"NewRace required +": "players"},
    "body.bots: is gone": {"NewRace properties bots": GONE},
    "seating: no longer takes online": {"NewRace properties seating enum": ["local"]},
    "no longer takes kind three_dice": {f"{CREATE} oneOf 0": GONE},
    "display_name: no longer takes any null": {"NewGuest properties display_name": TEXT},
    "rules.target: maximum is narrower": {"RaceRules-Input properties target maximum": 100},
    "text: minLength is narrower": {"NewChat properties text minLength": 2},
    "password: maxLength is narrower": {"PasswordChange properties current_password maxLength": 9},
    "username: pattern is narrower": {"Claim properties username pattern": "^[a-z]+$"},
    "players: has another default": {"NewRace properties players default": 3},
    "body.*: no longer takes": {"TokenForm additionalProperties": False},
    "guest body: is now required": {"/v1/auth/guest post requestBody required": True},
    "club_id: is now required": {"/v1/games get parameters +": NEW_QUERY | {"required": True}},
    "query status: is gone": {"/v1/games get parameters 0": GONE},
    "limit: maximum is narrower": {"/v1/games get parameters 3 schema maximum": 50},
    "needs other credentials": {"/v1/rulesets get security": [{"token": []}]},
    "DELETE /v1/me: is gone": {"/v1/me delete": GONE},
    "has another operationId": {"/v1/me get operationId": "me"},
    "POST /v1/games 201: is gone": {"/v1/games post responses 201": GONE},
    "200.xp: is gone": {"User properties xp": GONE},
    "200.description: is gone": {"Achievement properties description": GONE},
    "(kind race).seats[].skips_next_turn: is gone": {"RaceSeat properties skips_next_turn": GONE},
    "200.id: may now be missing": {"User required 0": GONE},
    "200.username: may now be null": {"User properties username": {"anyOf": [TEXT, NULL]}},
    "200.xp: may now be number": {"User properties xp type": "number"},
    "stats.*.won: may now be string": {"Stats properties won": TEXT},
    "status: may now be paused": {"RaceGame properties status enum +": "paused"},
    "created_at: format is looser": {"User properties created_at format": GONE},
    "(type rolled).faces[]: may now be null": {"RolledEvent properties faces items": NULL},
    "odds 200.distribution: is gone": {"ThreeDiceOdds properties distribution": GONE},
    "no reply has type penalty": {"PenaltyEvent properties type const": "fine"},
    "stale_move is gone": {
        f"/v1/games/{{game_id}}/turn post responses 409 {PROBLEM} examples stale_move": GONE
    },
    "Retry-After is gone": {"/v1/games post responses 429 headers": GONE},
}

HARMLESS = {
    "an optional field": {"NewRace properties club_id": TEXT},
    "an optional parameter": {"/v1/games get parameters +": NEW_QUERY},
    "a wider request": {"NewChat properties text": TEXT, "NewRace properties seating enum +": "x"},
    "a reply's new field": {"User properties admin": TEXT, "User required +": "admin"},
    "a narrower reply": {"User properties best_score": {"type": "integer", "minimum": 0}},
    "a kind": {"Game oneOf +": tagged(kind="pig"), f"{CREATE} oneOf +": tagged(kind="pig")},
    "a kind's odds": {"Odds anyOf +": {"type": "object"}},
    "an event type": {"Event oneOf +": tagged(type="declined")},
    "an action": {
        "Action oneOf +": tagged(type="hold"),
        "RolledEvent properties action enum +": "hold",
        "RecordedMove properties action": TEXT,
    },
    "an error": {
        f"/v1/games post responses 409 {PROBLEM} examples new_code": {},
        "/v1/games post responses 403": {"description": "`muted`"},
    },
    "a route": {"/v1/clubs": {"get": {"operationId": "clubs", "responses": {}}}},
    "a list of types": {"User properties best_score": {"type": ["null", "integer"]}},
    "an enum of one": {"NewRace properties kind": {"enum": ["race"]}},
    "an exclusive bound": {
        "NewRace properties bots minimum": GONE,
        "NewRace properties bots exclusiveMinimum": -1,
    },
    "a wrapped reference": {"Tokens properties user": {"allOf": [ref("User")], "title": "Who"}},
    "a named union": {
        "NewGame": {"anyOf": [ref("NewRace"), ref("NewThreeDice")]},
        CREATE: ref("NewGame"),
    },
    "a plain optional body": {
        "/v1/auth/guest post requestBody content application/json schema": ref("NewGuest")
    },
    "no security, said aloud": {"/v1/rulesets get security": []},
}


@pytest.mark.parametrize("fault", BREAKING)
def test_a_change_that_breaks_a_client_is_named(fault):
    named = [each.replace(".items[]", "") for each in faults_after(BREAKING[fault])]
    assert any(fault in each for each in named), named


@pytest.mark.parametrize("change", HARMLESS)
def test_an_addition_or_a_respelling_passes(change):
    assert faults_after(HARMLESS[change]) == []


def test_schemas_and_path_parameters_may_be_renamed():
    renamed = RELEASED.replace("RaceRules-Input", "RaceOptions").replace("RaceGame", "Race")
    renamed = renamed.replace("{code}", "{invite}").replace('"name": "code"', '"name": "invite"')
    assert faults_after({}, renamed) == []
