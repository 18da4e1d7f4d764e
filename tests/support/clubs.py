"""Clubs, keys and tournaments, as their users make them."""

import asyncio

from tests.moderation.steps import amend, set_role
from tests.support.client import Player, ok

SHORT_RACE = {"kind": "race", "rules": {"target": 10}}


async def found(owner, *members, name="Thursday dice"):
    club = ok(await owner.post("/v1/clubs", {"name": name}), 201)
    for member in members:
        ok(await join(member, club))
    return club


def join(player, club):
    return player.post("/v1/clubs/join", {"code": club["join_code"]})


def at_club(club, path=""):
    return f"/v1/clubs/{club['id']}{path}"


def remove(player, club, member):
    return player.request("DELETE", at_club(club, f"/members/{member.id}"))


def pardon(owner, club, member):
    return owner.request("PUT", at_club(club, f"/members/{member.id}"))


async def new_key(owner, club):
    return ok(await owner.post(at_club(club, "/keys")), 201)


def by_key(http, key, external_id, **more):
    headers = {"Authorization": f"Bearer {key['key']}"}
    return http.post("/v1/auth/external", headers=headers, json={"external_id": external_id} | more)


async def external(http, key, external_id, **more):
    return Player(http, ok(await by_key(http, key, external_id, **more)))


class App:
    """An app with its own users: a club, and a backend that holds its key."""

    @classmethod
    async def of(cls, owner):
        app = cls()
        app.club = await found(owner)
        app.key = await new_key(owner, app.club)
        app.backend = Player(owner.http, {"access_token": app.key["key"], "user": app.key})
        return app

    def member(self, external_id, scope="play"):
        return external(self.backend.http, self.key, external_id, scope=scope)

    def open(self, *external_ids, key=None, **settings):
        body = {**SHORT_RACE, "external_ids": external_ids, **settings}
        return self.backend.post(at_club(self.club, "/games"), body, key)

    def results(self, **params):
        return self.backend.get(at_club(self.club, "/results"), **params)

    async def all_results(self, **params):
        items = []
        while (page := ok(await self.results(**params)))["items"]:
            items, params["after"] = items + page["items"], page["next_cursor"]
        return items


def at_tournament(tournament, path=""):
    return f"/v1/tournaments/{tournament['id']}{path}"


async def announce(organiser, *entrants, **settings):
    body = {"name": "Winter cup", "game": SHORT_RACE, **settings}
    tournament = ok(await organiser.post("/v1/tournaments", body), 201)
    for entrant in entrants:
        tournament = ok(await entrant.post(at_tournament(tournament, "/join")))
    return tournament


async def started(organiser, *entrants, **settings):
    tournament = await announce(organiser, *entrants, **settings)
    return ok(await organiser.post(at_tournament(tournament, "/start")))


def matches(tournament):
    return [match for each in tournament["rounds"] for match in each]


def in_play(tournament):
    return [match for match in matches(tournament) if match["game_id"] and not match["decided"]]


async def once(watcher, tournament, condition):
    """The tournament, when the server has moved it on so far that `condition` holds."""
    async with asyncio.timeout(60):
        while not condition(now := ok(await watcher.get(at_tournament(tournament)))):
            await asyncio.sleep(0.01)
    return now


def after_game(watcher, tournament, *game_ids):
    def passed(now):
        return not any(match["game_id"] in game_ids for match in in_play(now))

    return once(watcher, tournament, passed)


async def standings(player, board, **params):
    entries = await player.every(f"/v1/leaderboards/{board}", **params)
    return [(entry["rank"], entry["display_name"], entry["value"]) for entry in entries]


async def promote(site, player):
    await set_role(site, player, admin=True)
    return player


async def moderate(admin, player, **flags):
    ok(await amend(admin, player, **flags))
