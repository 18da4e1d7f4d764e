"""Two sites hold the same game of Liar's dice but for Alice's cup. Nobody else can tell."""

import asyncio
import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from domain.kinds import catalog
from tests.kit.table import CROWN, GAMES, move, stake
from tests.support.client import Player, connect, guest, ok, seated, to_move
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

LIARS_DICE = {"kind": "liars_dice", "seating": "online", "visibility": "public"}
# What two servers give differently whatever the cups are.
INCIDENTAL = re.compile(
    r'\d{4}-\d\d-\d\dT[\d:.]+Z|"online": ?\w+|(?<="ticket":")[^"]+|(?<=boundary=)\w+'
)


def copy_with_another_cup(source, target, seat):
    def changed(cup):
        return [face % 6 + 1 for face in cup]

    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)
        [(position,)] = new.execute("SELECT position FROM games")
        [(event,)] = new.execute("SELECT data FROM events WHERE type = 'liars_dice.rolled'")
        position, event = json.loads(position), json.loads(event)
        position["cups"][seat - 1] = event["cups"][seat - 1] = changed(event["cups"][seat - 1])
        event["faces"] = [face for cup in event["cups"] for face in cup]
        new.execute("UPDATE games SET position = ?", [json.dumps(position)])
        new.execute("UPDATE events SET data = ? WHERE type LIKE '%.rolled'", [json.dumps(event)])
        new.commit()


async def opening_of(player, path, last):
    async with player.http.stream("GET", path, headers=player.headers) as reply:
        text = ""
        async for chunk in reply.aiter_text():
            text += chunk
            # Not what follows it in the chunk: news of who is online comes when it likes.
            if opening := re.match(f".*?event: {last}\n.*?\n\n", text, re.DOTALL):
                return opening[0]
        return text


async def all_that_is_shown(player, game, owner_id):
    """The reply of every route that changes nothing, and of a repeat of the roll."""
    values = {"game_id": game["id"], "user_id": owner_id, "code": game["invite_code"]}
    values["board"] = game["kind"]
    shown = {}
    for path, methods in ok(await player.get("/openapi.json"))["paths"].items():
        url = re.sub(r"{(\w+)}", lambda name: values.get(name[1], "1"), path)
        if path.endswith("/stream"):
            shown[path] = await opening_of(player, url, "game" if "{" in path else "ready")
        elif "get" in methods and path.startswith("/v1"):
            shown[path] = (await player.get(url)).text
        elif "post" in methods and "{game_id}" in path and not path.endswith("/resign"):
            shown[path] = (await player.post(url)).text
    shown["to watch"] = (await player.get("/v1/lobby", kind="any", status="active")).text
    shown["repeat"] = (await move(player, game, "roll", key="the roll")).text
    return {path: INCIDENTAL.sub("", text) for path, text in shown.items()}


async def test_no_route_or_stream_shows_a_difference_in_a_hidden_cup(serve, tmp_path):
    # Replies are checked against the schemas of this process's kinds.
    catalog.install()
    first = serve(database_url=f"sqlite:///{tmp_path}/first.db")
    async with connect(first) as http:
        one, other, spectator = [await guest(http) for _ in range(3)]
        game = await seated(LIARS_DICE | {"turn_seconds": 3600}, one, other)
        opponent = to_move(game, one, other)
        owner, seat = (other, 2) if opponent is one else (one, 1)
        ok(await move(opponent, game, "roll", key="the roll"))
        rolled = await owner.fresh(game)
    copy_with_another_cup(tmp_path / "first.db", tmp_path / "second.db", seat)
    second = serve(database_url=f"sqlite:///{tmp_path}/second.db")

    async def walk(server):
        async with connect(server) as http:
            people = [Player(http, each.tokens) for each in (opponent, spectator, owner)]
            async with people[0].stream(game, after=0) as theirs, people[1].stream(game) as public:
                for stream in (theirs, public):
                    await stream.burst()
                bid = await move(people[0], game, "bid", quantity=2, face=3)
                live = [bid.text, *[json.dumps(await each.burst()) for each in (theirs, public)]]
            walks = [await all_that_is_shown(each, game, owner.id) for each in people]
            return [INCIDENTAL.sub("", text) for text in live], *walks

    (*others, owners), (*others_there, owners_there) = await asyncio.gather(
        walk(first), walk(second)
    )
    assert others == others_there
    # The walk can see a cup: its owner's differs wherever the game or its log is shown.
    differing = {path for path in owners if owners[path] != owners_there[path]}
    of_game = {f"/v1/games/{{game_id}}{path}" for path in ("", "/events", "/stream")}
    assert differing >= {*of_game, "/v1/games", "/v1/me/stream", "/v1/me/export"}
    cup = ",".join(map(str, rolled["view"]["cup"]))
    assert cup not in first.log.read_text().replace(" ", "")


async def test_no_route_or_stream_shows_a_difference_in_a_hidden_stake(tmp_path):
    async with open_site(f"sqlite:///{tmp_path}/first.db", games=GAMES) as site:
        people = [await site.guest() for _ in range(3)]
        game = await seated(CROWN | {"visibility": "public"}, *people[:2])
    shutil.copy(tmp_path / "first.db", tmp_path / "second.db")

    async def walk(name, chips, symbol):
        async with open_site(f"sqlite:///{tmp_path}/{name}.db", games=GAMES) as site:
            owner, *others = (each.through(site.http) for each in people)
            async with others[0].stream(game) as stream:
                await stream.burst()
                ok(await stake(owner, game, chips, symbol))
                live = INCIDENTAL.sub("", json.dumps(await stream.burst()))
            return live, *[await all_that_is_shown(p, game, owner.id) for p in (*others, owner)]

    *others, owners = await walk("first", 3, "crown")
    *others_there, owners_there = await walk("second", 77, "spade")
    assert others == others_there
    assert owners != owners_there


async def test_a_challenge_shows_every_cup_to_everyone(alice, bob, carol):
    game = await seated(LIARS_DICE, alice, bob)
    first = to_move(game, alice, bob)
    second = bob if first is alice else alice
    rolled = ok(await move(first, game, "roll"))
    cups = [(await each.fresh(game))["view"]["cup"] for each in (alice, bob, carol)]
    own = [cup if each is first else None for cup, each in zip(cups, (alice, bob), strict=False)]
    assert (rolled["events"][0]["cups"], rolled["events"][0]["faces"], cups[2]) == (own, None, None)
    ok(await move(first, game, "bid", quantity=1, face=2))
    ok(await move(second, game, "challenge"))
    assert (await carol.fresh(game))["view"]["shown"]["cups"] == cups[:2]
