"""A random history of a site, with its own account of who was where. It uses only the API."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import combinations

from sqlmodel import col, select

from domain.storage.tables.tournaments import TournamentRow
from domain.tournaments import director
from tests.support.client import ok
from tests.support.clubs import at_club, at_tournament, found, join, promote

TURN_SECONDS = 15
TABLES = [("pig", 2), ("pig", 2), ("pig", 3), ("doubles", 4), ("crown_and_anchor", 2)]
TABLES += [("crown_and_anchor", 3)]


@dataclass
class Facts:
    """What is true of one game. `online` is as it ended."""

    private: bool
    opened_by: str
    unrated_reason: str | None
    endings_before: int
    came: set = field(default_factory=set)
    online: set = field(default_factory=set)
    game: dict = field(default_factory=dict)
    log: list = field(default_factory=list)

    @property
    def user_ids(self):
        return [seat["user_id"] for seat in self.game["seats"]]


class History:
    def __init__(self, site, chance):
        self.site, self.chance = site, chance
        self.players, self.online, self.deleted = {}, set(), set()
        self.facts, self.cups, self.private = {}, {}, True
        # What happened to games, in order: ("ended" or "voided", the game's Facts).
        self.endings = []

    async def begin(self):
        self.admin = await promote(self.site, await self.site.guest())
        self.club = await found(self.admin)
        for _ in range(5):
            await self.sign_up()

    async def sign_up(self):
        player = await self.site.guest()
        self.players[player.id] = player
        ok(await join(await self.visit(player.id), self.club))

    async def step(self):
        weights = {self.move: 9, self.time_out: 6, self.open: 4, self.leave: 3, self.resign: 2}
        weights |= {self.look_in: 1, self.switch_privacy: 1, self.void: 1, self.hold_cup: 1}
        weights |= {self.delete: 0.3}
        [action] = self.chance.choices(list(weights), list(weights.values()))
        await action()
        await self.observe()

    def in_play(self):
        return [each for each in self.facts.values() if each.game["status"] == "active"]

    async def visit(self, user_id):
        await self.players[user_id].me()
        await self.site.note_visitors()
        self.online.add(user_id)
        for facts in self.in_play():
            facts.came.add(user_id)
        return self.players[user_id]

    async def look_in(self):
        await self.visit(self.chance.choice(list(self.players)))

    async def leave(self):
        leaving = self.chance.sample(list(self.players), self.chance.choice([1, 3, 5]))
        await self.site.see_off(*(self.players[each] for each in leaving))
        self.online -= set(leaving)

    async def open(self):
        kind, size = self.chance.choice(TABLES)
        club_id = self.chance.choice([None, None, self.club["id"]])
        host, *others = [
            await self.visit(it) for it in self.chance.sample(list(self.players), size)
        ]
        table = {"players": size, "seating": "online", "turn_seconds": TURN_SECONDS}
        game = await host.create({"kind": kind, "club_id": club_id, **table})
        private = bool(club_id) and self.private
        if self.chance.random() < 0.3:
            await self.switch_privacy()
        for player in others:
            game = ok(await player.post(f"/v1/invites/{game['invite_code']}/join"))
        self.note_start(game, private, "player", early=False).came.add(others[-1].id)

    def note_start(self, game, private, opened_by, *, early):
        met = Counter(
            pair
            for each in self.facts.values()
            if each.game["kind"] == game["kind"] and each.unrated_reason is None
            if each.game["status"] != "cancelled" and not each.game["voided"]
            for pair in combinations(sorted(each.user_ids), 2)
        )
        pairs = combinations(sorted(seat["user_id"] for seat in game["seats"]), 2)
        reasons = {"private_results": private, "started_early": early}
        reasons["met_too_often"] = any(met[pair] >= 3 for pair in pairs)
        reason = next((name for name, holds in reasons.items() if holds), None)
        facts = self.facts[game["id"]] = Facts(
            private, opened_by, reason, len(self.endings), game=game
        )
        return facts

    async def hold_cup(self):
        club_id, early = self.chance.choice([None, self.club["id"]]), self.chance.random() < 0.3
        starts_at = (self.site.clock.now + timedelta(days=1)).isoformat() if early else None
        body = {"name": "Cup", "game": {"kind": "pig", "turn_seconds": TURN_SECONDS}}
        body |= {"club_id": club_id, "starts_at": starts_at}
        cup = ok(await self.admin.post("/v1/tournaments", body), 201)
        self.cups[cup["id"]] = (bool(club_id) and self.private, early)
        for user_id in self.chance.sample(list(self.players), self.chance.choice([2, 3])):
            ok(await (await self.visit(user_id)).post(at_tournament(cup, "/join")))
        await self.switch_privacy()
        ok(await self.admin.post(at_tournament(cup, "/start")))

    async def switch_privacy(self):
        self.private = not self.private
        change = {"private_results": self.private}
        ok(await self.admin.request("PATCH", at_club(self.club), json=change))

    async def move(self):
        """Often a whole round, so that enough games are contested."""
        game = self.chance.choice(self.in_play()).game if self.in_play() else {"to_move": []}
        for _ in range(self.chance.choice([1, 4, 8])):
            if not game["to_move"]:
                break
            seat = game["seats"][self.chance.choice(game["to_move"]) - 1]
            mover = await self.visit(seat["user_id"])
            action = (await mover.fresh(game))["actions"][-1]
            game = ok(await mover.act(game, "moves", action=action))["game"]

    async def resign(self):
        seats = [(facts.game, seat) for facts in self.in_play() for seat in facts.game["seats"]]
        if playing := [(game, seat) for game, seat in seats if seat["state"] == "playing"]:
            game, seat = self.chance.choice(playing)
            ok(await (await self.visit(seat["user_id"])).act(game, "resign"))

    async def time_out(self):
        await self.site.wait(self.admin, *self.players.values(), seconds=TURN_SECONDS + 1)

    async def void(self):
        over = [each for each in self.facts.values() if each.game["status"] == "finished"]
        if standing := [each for each in over if not each.game["voided"]]:
            facts = self.chance.choice(standing)
            ok(await self.admin.post(f"/v1/admin/games/{facts.game['id']}/void"), 204)
            facts.game = facts.game | {"voided": True}
            self.endings.append(("voided", facts))

    async def delete(self):
        player = await self.visit(self.chance.choice(list(self.players)))
        ok(await player.request("DELETE", "/v1/me"), 204)
        self.deleted.add(self.players.pop(player.id).id)
        await self.observe()
        await self.sign_up()

    async def observe(self):
        due = select(TournamentRow.id).where(col(TournamentRow.due_at) <= self.site.clock.now)
        while await self.site.db.read(lambda tx: tx.session.exec(due).first()):
            await director.sweep(self.site.db)
        ended = []
        for facts in self.in_play():
            facts.game = await self.admin.fresh(facts.game)
            if facts.game["status"] != "active":
                facts.log, facts.online = await self.admin.events(facts.game), set(self.online)
                ended.append(("ended", facts))
        self.endings += sorted(ended, key=lambda each: each[1].game["finished_at"])
        await self._note_new_matches()

    async def _note_new_matches(self):
        started = []
        for cup_id, terms in self.cups.items():
            cup = ok(await self.admin.get(at_tournament({"id": cup_id})))
            new = {it["game_id"] for each in cup["rounds"] for it in each} - {None, *self.facts}
            started += [(await self.admin.fresh({"id": game_id}), *terms) for game_id in new]
        for game, private, early in sorted(started, key=lambda each: each[0]["started_at"]):
            self.note_start(game, private, "tournament", early=early)
