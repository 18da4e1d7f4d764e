"""A little of everything that a site stores, and what the API then says of it."""

from dicehall.games.yacht import ALL_DICE
from tests.kit.table import play_to_the_end
from tests.support import clubs
from tests.support.client import THREE_DICE, ok, online, play_out, race, seated, to_move

KIT_KINDS = ("pig", "yacht", "liars_dice")
PRACTICE = {"kind": "yacht", "players": 1, "practice": True, "bot_level": "best"}
KEYED_GAMES = [
    THREE_DICE,
    THREE_DICE | {"rules": {"dice": 4, "max_rolls": 6}, "visibility": "public"},
    {"kind": "race"},
    race(12, 3, rules={"sides": 8, "penalty_face": None}),
    online(10, visibility="public", turn_seconds=3600),
]


async def populate(site):
    """The replies to keep, and a record of each kind."""
    ada, bob = await site.register("ada"), await site.guest("Bob 🎲")
    solo = (await site.three_dice(ada, 6, 5, 4))["game"]
    ok(await ada.request("PATCH", "/v1/me", json={"dice_skin": "gold"}))
    duel = await seated(online(), ada, bob)
    ok(await bob.act(duel, "chat", text="Good luck!"), 201)
    await site.wait(seconds=60)
    await play_out(await ada.fresh(duel), ada, bob)
    ok(await ada.act(duel, "rematch"))
    await site.three_dice(ada, 3, 1, settings=THREE_DICE | {"rules": {"max_rolls": 5}})
    owing_a_skip = await seated(online(20), ada, bob)
    await site.turns(owing_a_skip, [ada, bob], 1, 2, 1)
    kit_games = [await _finished_and_begun(kind, ada, bob) for kind in KIT_KINDS]
    paths, key = await _community(site, ada, bob)
    paths += await _put_right(site, ada, bob)
    ok(
        await ada.act(
            await ada.create(PRACTICE), "moves", action={"type": "roll", "dice": ALL_DICE}
        )
    )
    repeats = await _keyed_requests(ada, duel)
    ok(await ada.act(await ada.create(race(20)), "turn", key="stored-key"))
    games = await ada.every("/v1/games")
    replies = {
        "at": site.clock.now.isoformat(),
        "guest_tokens": bob.tokens,
        "me": await ada.me(),
        "profile": ok(await bob.get(f"/v1/users/{ada.id}")),
        "games": games,
        "events": [await ada.events(game) for game in games],
        "board": await ada.every("/v1/leaderboards/race"),
        "repeats": repeats,
        "pages": {path: ok(await ada.request("GET", path)) for path in paths},
        "club_key": key,
    }
    return replies, [await ada.verified_record(game) for game in (solo, duel, *kit_games)]


async def _finished_and_begun(kind, ada, bob):
    finished, begun = [await seated({"kind": kind, "seating": "online"}, ada, bob) for _ in "ab"]
    mover = to_move(begun, ada, bob)
    ok(await mover.act(begun, "moves", action=(await mover.fresh(begun))["actions"][0]))
    return await play_to_the_end(finished, ada, bob)


async def _community(site, ada, bob):
    """The paths that show it, and the club's key."""
    club = await clubs.found(ada, bob)
    key = await clubs.new_key(ada, club)
    outsider = await clubs.external(site.http, key, "chat:1")
    await play_out(await seated(online(50, club_id=club["id"]), ada, bob), ada, bob)
    cup = await clubs.started(ada, ada, bob, club_id=club["id"])
    ok(await ada.request("PUT", f"/v1/me/blocks/{outsider.id}"), 204)
    ok(await bob.post("/v1/reports", {"user_id": outsider.id, "reason": "Rude"}), 201)
    await clubs.moderate(await clubs.promote(site, ada), outsider, muted=True)
    paths = [
        *(clubs.at_club(club, part) for part in ("", "/members", "/keys")),
        clubs.at_tournament(cup),
        f"/v1/leaderboards/race?club_id={club['id']}",
        "/v1/leaderboards/yacht_league",
        "/v1/me/blocks",
        "/v1/admin/reports",
        "/v1/admin/log",
    ]
    return paths, key


async def _put_right(site, admin, bob):
    """A season, a voided game and an app's result. Returns the paths that show them."""
    ok(await admin.post("/v1/seasons", {"name": "Spring"}), 201)
    rated = await seated({"kind": "pig", "seating": "online"}, admin, bob)
    ok(await bob.act(rated, "resign"))
    ok(await admin.post(f"/v1/admin/games/{rated['id']}/void"), 204)
    await site.three_dice(admin, 1, 2, 3)
    app = await clubs.App.of(admin)
    players = [await app.member(external_id) for external_id in ("ann", "ben")]
    await play_out(ok(await app.open("ann", "ben", reference="order-17"), 201), *players)
    return [
        "/v1/seasons",
        "/v1/leaderboards/three_dice?period=season",
        clubs.at_club(app.club, "/results"),
        "/v1/admin/results",
    ]


async def example_records(site, kinds):
    """A few moves of each example game, and then resignations."""
    records = []
    for kind in kinds:
        players = [await site.guest() for _ in range(kind.default_players)]
        game = await seated({"kind": kind.name, "seating": "online"}, *players)
        while game["status"] == "active":
            mover = to_move(game, *players)
            offered = (await mover.fresh(game))["actions"]
            action = offered[0] if game["move"] < 20 else {"type": "resign"}
            game = ok(await mover.act(game, "moves", action=action))["game"]
        records.append(await players[0].verified_record(game))
    return records


async def _keyed_requests(ada, duel):
    """Requests that carried an Idempotency-Key, each with the reply that a repeat gets."""
    rolled = await ada.create(THREE_DICE)
    requests = [
        *(("/v1/games", settings) for settings in KEYED_GAMES),
        (f"/v1/games/{duel['id']}/chat", {"text": "Again? 🎲"}),
        (f"/v1/games/{rolled['id']}/dice/2/roll", {"expected_move": 0, "client_seed": "mine"}),
    ]
    kept = []
    for number, (path, body) in enumerate(requests):
        reply = await ada.post(path, body, key := f"key-{number}")
        assert reply.is_success, reply.text
        kept.append({"request": [path, body, key], "reply": [reply.status_code, reply.json()]})
    return kept
