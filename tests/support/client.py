"""Players who use the API, whether it runs in this process or in another."""

import asyncio
import json
from collections import Counter
from contextlib import asynccontextmanager

import httpx

from api.schemas.games import GamePage, MoveResult
from dicehall.engine.record import Record
from tests.support.records import verify
from tests.support.server import METRICS_TOKEN

PASSWORD = "correct horse"
THREE_DICE = {"kind": "three_dice"}
PIG = {"kind": "pig", "players": 2, "seating": "online", "turn_seconds": 60}


def race(target=10, players=2, **settings):
    rules = {"target": target, **settings.pop("rules", {})}
    return {"kind": "race", "players": players, "rules": rules, **settings}


def online(target=10, players=2, **settings):
    return race(target, players, seating="online", **settings)


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def checked(game):
    """The server does not check a Game against its schema, so the tests do."""
    page = {"items": [game], "next_cursor": None}
    assert GamePage.model_validate(page).model_dump(mode="json") == page
    return game


def refusal(response):
    """The status and code of a problem reply."""
    assert response.headers["content-type"] == "application/problem+json", response.text
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["detail"]
    return response.status_code, problem["code"]


async def metrics(http):
    reply = await http.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    return reply.raise_for_status().text


def faulty_fields(response):
    assert refusal(response) == (422, "invalid_request")
    return [error["field"] for error in response.json()["errors"]]


def statuses(responses):
    return Counter(response.status_code for response in responses)


def types(events):
    return [event["type"] for event in events]


def connect(server):
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=20)
    return httpx.AsyncClient(base_url=server.url, timeout=60, limits=limits, verify=False)


async def guest(http, name=None):
    return Player(http, ok(await http.post("/v1/auth/guest", json={"display_name": name}), 201))


async def register(http, username, password=PASSWORD):
    body = {"username": username, "password": password}
    return Player(http, ok(await http.post("/v1/auth/register", json=body), 201))


def sign_in(http, username, password=PASSWORD):
    return http.post("/v1/auth/token", data={"username": username, "password": password})


async def seated(settings, host, *others):
    """An online game that `others` have joined. If that starts it, everyone comes to it."""
    game = await host.create(settings)
    for player in others:
        game = ok(await player.post(f"/v1/invites/{game['invite_code']}/join"))
    if game["status"] == "active":
        for player in (host, *others[:-1]):
            ok(await player.look(game))
    return game


async def contested(settings, *players):
    """A game of turns in which each of these players has made a move."""
    game, yet_to_move = await seated(settings, *players), set(players)
    while yet_to_move:
        yet_to_move.discard(mover := to_move(game, *players))
        game = ok(await mover.act(game, "moves", action=game["actions"][-1]))["game"]
    return game


def to_move(game, *players):
    user_id = game["seats"][game["current_seat"] - 1]["user_id"]
    return next(player for player in players if player.id == user_id)


async def play_out(game, *players):
    while game["status"] == "active":
        action = game["actions"][0]
        path = f"dice/{action['die']}/roll" if action["type"] == "roll" else action["type"]
        game = ok(await to_move(game, *players).act(game, path))["game"]
    return game


class Player:
    def __init__(self, http, tokens):
        self.http, self.tokens, self.id = http, tokens, tokens["user"]["id"]
        self.headers = {"Authorization": f"Bearer {tokens['access_token']}"}

    def through(self, http):
        return Player(http, self.tokens)

    def request(self, method, path, headers=None, **options):
        return self.http.request(method, path, headers=self.headers | (headers or {}), **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params)

    def post(self, path, body=None, key=None):
        return self.request("POST", path, {"Idempotency-Key": key} if key else {}, json=body)

    async def act(self, game, path, key=None, **body):
        response = await self.post(f"/v1/games/{game['id']}/{path}", body or None, key)
        if response.is_success and response.content and "events" in response.json():
            # The server does not check a move's reply against its schema, so every test does.
            reply = response.json()
            assert MoveResult.model_validate(reply).model_dump(mode="json") == reply
        return response

    def look(self, game, path="", **params):
        return self.get(f"/v1/games/{game['id']}{path}", **params)

    async def create(self, settings):
        return ok(await self.post("/v1/games", settings), 201)

    async def fresh(self, game):
        return checked(ok(await self.look(game)))

    async def me(self):
        return ok(await self.get("/v1/me"))

    async def events(self, game):
        events = []
        while page := ok(await self.look(game, "/events", after=len(events), limit=100))["items"]:
            events += page
        return events

    async def every(self, path, **params):
        """The items of all pages."""
        page = ok(await self.get(path, **params))
        items = page["items"]
        while page["next_cursor"]:
            page = ok(await self.get(path, **params, cursor=page["next_cursor"]))
            items += page["items"]
        return items

    async def verified_record(self, game):
        record = ok(await self.look(game, "/record"))
        verify(Record.model_validate(record), game["commitment"])
        return record

    def stream(self, game, headers=None, **params):
        return self._open(f"/v1/games/{game['id']}/stream", headers, params)

    def own_stream(self):
        return self._open("/v1/me/stream")

    @asynccontextmanager
    async def _open(self, path, headers=None, params=None):
        headers = self.headers | (headers or {})
        async with self.http.stream("GET", path, headers=headers, params=params) as response:
            assert response.status_code == 200, await response.aread()
            yield Stream(response)


class Stream:
    def __init__(self, response):
        self._lines = response.aiter_lines()

    async def next(self):
        """The next message that has data; None when the stream has closed."""
        fields = {}
        async for line in self._lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = value
            elif "data" in fields:
                return {**fields, "data": json.loads(fields["data"])}
        return None

    async def named(self):
        """The name and data of the next message of an account's stream, pings apart."""
        async with asyncio.timeout(60):
            while (message := await self.next())["event"] == "ping":
                pass
        return message["event"], message["data"]

    async def opening(self):
        """The games that an account's stream starts with."""
        games = []
        while (message := await self.named()) != ("ready", {}):
            assert message[0] == "game"
            games.append(checked(message[1]))
        return games

    async def until(self, wanted=lambda game: True):
        """On an account's stream: the events up to a Game that is `wanted`, and that Game."""
        events = []
        while True:
            name, data = await self.named()
            if name == "event":
                events.append(data["event"])
            elif name == "game" and wanted(data):
                return events, checked(data)

    async def burst(self):
        """The events up to the next Game, and that Game."""
        events = []
        while (message := await self.next()).get("event") != "game":
            assert message["id"] == str(message["data"]["seq"])
            events.append(message["data"])
        assert "id" not in message
        return events, checked(message["data"])
