"""Every board against a recomputation from the games, after sanctions have raced with finishes."""

import asyncio
import itertools
import random
from collections import Counter, defaultdict

import pytest
from sqlmodel import col, select

from domain.games import store
from domain.kinds.registry import KINDS
from domain.storage.tables import GameRow, UserRow
from tests.moderation.steps import amend, signed_in_again
from tests.support.client import THREE_DICE, ok, online, seated

pytestmark = pytest.mark.anyio

PERIODS = {
    "all": lambda at: 0,
    "week": lambda at: at.isocalendar()[:2],
    "day": lambda at: at.date(),
}


def recomputed(tx):
    """The values on each (board, period, club)."""
    listed = {
        user.id
        for user in tx.session.exec(select(UserRow))
        if user.ranked and not (user.banned or user.deleted)
    }
    boards, started, now = defaultdict(dict), Counter(), tx.now()
    ranked = select(GameRow).where(col(GameRow.ranked), col(GameRow.started_at).is_not(None))
    for row in tx.session.exec(ranked.order_by(GameRow.started_at)).all():
        game, by_score = store.read(tx, row.id), KINDS[row.kind].board == "best_score"
        for member in (each for each in game.members if each.user_id in listed):
            user_id, day = member.user_id, (member.user_id, row.kind, row.started_at.date())
            started[day] += 1
            if row.status != "finished":
                continue
            won = int(game.position.winner_seat == member.seat)
            points = game.position.standings()[member.seat - 1].score if by_score else won
            for (period, of), club in itertools.product(PERIODS.items(), {None, row.club_id}):
                if of(row.finished_at) == of(now):
                    values = boards[row.kind, period, club]
                    best = max(values.get(user_id, 0), points)
                    values[user_id] = best if by_score else values.get(user_id, 0) + points
                if of(row.started_at) == of(now) and started[day] <= 10:
                    values = boards[f"{row.kind}_league", period, club]
                    values[user_id] = values.get(user_id, 0) + max(points, 0)
    return boards


async def finish(player, game):
    solo = game["kind"] == "three_dice"
    for action in [f"dice/{die}/roll" for die in (1, 2, 3)] if solo else ["resign"]:
        assert (await player.act(game, action)).status_code in (200, 401, 409)


async def sanction(admin, player, *changes):
    for change in changes:
        if change == "delete":
            ok(await admin.request("DELETE", f"/v1/admin/users/{player.id}"), 204)
        else:
            assert (await amend(admin, player, **change)).status_code in (200, 404)


async def test_boards_and_leagues_stay_true_under_concurrent_sanctions(site, admin):
    chance = random.Random(12)
    club = ok(await admin.post("/v1/clubs", {"name": "Class", "private_results": False}), 201)
    players = [await site.guest() for _ in range(8)]
    for player in players:
        ok(await player.post("/v1/clubs/join", {"code": club["join_code"]}))
    ban, unban = {"banned": True}, {"banned": False}
    unrank, rerank = {"ranked": False}, {"ranked": True}
    for day in range(2):
        games = []
        for player in players:
            await signed_in_again(site, player)
        for player in players:
            for _ in range(11 if player in players[:2] else 2):
                scope = {"club_id": chance.choice([None, club["id"]])}
                games.append((player, await player.create(THREE_DICE | scope)))
            for club_id in (None, club["id"]):
                other = chance.choice([each for each in players if each is not player])
                games.append((player, await seated(online(50, club_id=club_id), player, other)))
        work = [finish(*each) for each in games] + [
            sanction(admin, players[1], unrank, rerank),
            sanction(admin, players[2], ban, unban),
            sanction(admin, players[2], unrank, rerank),
            sanction(admin, players[3], *([ban] if day else [ban, unban])),
            sanction(admin, players[4], unrank if day else rerank),
            sanction(admin, players[-1], ban, unban),
            sanction(admin, players.pop(), "delete"),
        ]
        chance.shuffle(work)
        await asyncio.gather(*work)

        expected = await site.db.read(recomputed)
        assert len(expected["race_league", "day", None]) >= 4
        names = [name + suffix for name in KINDS for suffix in ("", "_league")]
        for name, period, club_id in itertools.product(names, PERIODS, (None, club["id"])):
            scope = {"club_id": club_id} if club_id else {}
            entries = await admin.every(f"/v1/leaderboards/{name}", period=period, **scope)
            values = expected[name, period, club_id]
            assert {each["user_id"]: (each["value"], each["rank"]) for each in entries} == {
                user_id: (value, 1 + sum(other > value for other in values.values()))
                for user_id, value in values.items()
            }, (name, period, club_id)
        await site.wait(admin, days=1)
