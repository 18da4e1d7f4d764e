"""After any voids, all is as a recount without those games has it, on sites that were upgraded."""

import asyncio
import random
from dataclasses import asdict
from datetime import date

import pytest
from sqlmodel import select, update

from domain.standings import progress
from domain.storage.tables import BoardEntryRow, GameRow, MemberRow, UserRow
from tests.moderation.steps import amend, new_admin, signed_in_again
from tests.standings.recount import recount
from tests.support.client import THREE_DICE, Player, ok, online, seated, sign_in
from tests.support.clubs import join, remove
from tests.support.lock_order import lock_order_faults
from tests.support.releases import old_database
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

HANDS = [(1, 2, 3), (6, 5, 4), (4, 3, 2), (2, 3, 4), (3, 2, 1), (4, 5, 6)]


def ids(site, query):
    return site.db.read(lambda tx: tx.session.exec(query).all())


async def play_a_day(site, chance, players, clubs):
    async def alone(player):
        settings = THREE_DICE | {"club_id": chance.choice([None, *clubs])}
        await site.three_dice(player, *chance.choice(HANDS), settings=settings)

    for player in [players[0]] * 12 + players[1:]:
        await alone(player)
    for number in range(5):
        winner, loser = chance.sample(players, 2)
        game = await seated(online(club_id=chance.choice([None, *clubs])), winner, loser)
        if number == 0:
            away = update(MemberRow).filter_by(game_id=game["id"]).values(timeouts=1)
            await site.db.write(lambda tx, away=away: tx.session.exec(away))
        assert ok(await loser.act(game, "resign"))["game"]["win_withheld"] == (number == 0)


def asking_for(period):
    if period == "all":
        return {}
    if "-" not in period:
        return {"period": "season", "season": period}
    if "W" in period:
        return {"period": "week", "on": date.fromisoformat(f"{period}-7").isoformat()}
    return {"period": "day", "on": period}


async def check(site, reader, voided, in_no_league, *, over_http):
    def compare(tx):
        boards, careers = recount(tx, voided, in_no_league)
        listed = {}
        for entry in tx.session.exec(select(BoardEntryRow).filter_by(hidden=False)):
            club, _, name = entry.board.rpartition("/")
            board = listed.setdefault((name, club or None, entry.period), {})
            board[entry.user_id] = (entry.value, entry.achieved_at)
        assert listed == boards
        assert careers == {
            (user_id, kind): {
                name: asdict(career)[name] for name in ("overall", "public", "private_best")
            }
            for user_id in tx.session.exec(select(UserRow.id)).all()
            for kind, career in progress.careers_of(tx, user_id).items()
            if career != progress.Career()
        }
        return boards

    boards = await site.db.read(compare)
    clubs = {None, *(club["id"] for club in await reader.every("/v1/clubs"))}
    for (name, club, period), board in boards.items():
        if over_http and club in clubs:
            query = asking_for(period) | ({"club_id": club} if club else {})
            # Past the first page, a rank comes from the counts, which a void must keep true.
            shown = await reader.every(f"/v1/leaderboards/{name}", limit=2, **query)
            assert {each["user_id"]: (each["value"], each["rank"]) for each in shown} == {
                user_id: (value, 1 + sum(other > value for other, _ in board.values()))
                for user_id, (value, _) in board.items()
            }


@pytest.mark.parametrize(
    ("release", "engine", "seed"),
    [("1.0.0", "sqlite", 1), ("1.1.0", "sqlite", 2), ("1.1.0", "postgres", 3)],
)
async def test_after_any_voids_all_equals_a_recount_without_those_games(
    request, monkeypatch, release, engine, seed
):
    monkeypatch.setenv("PGSSLMODE", "disable")
    chance, voided = random.Random(seed), set()
    with lock_order_faults() as faults:
        async with open_site(*old_database(request, release, engine)) as site:
            in_no_league = await ids(site, select(GameRow.id)) if release == "1.0.0" else []
            admin = await new_admin(site)
            ada = Player(site.http, ok(await sign_in(site.http, "ada")))
            players = [ada, *[await site.guest() for _ in range(4)]]
            clubs = []
            for private in (True, False):
                body = {"name": "Class", "private_results": private}
                clubs.append(ok(await admin.post("/v1/clubs", body), 201))
                for player in players:
                    ok(await join(player, clubs[-1]))
            club_ids = [club["id"] for club in clubs]

            async def void_some(share):
                over = select(GameRow.id).filter_by(status="finished").order_by(GameRow.id)
                chosen = [id_ for id_ in await ids(site, over) if chance.random() < share]
                voids = (admin.post(f"/v1/admin/games/{id_}/void") for id_ in chosen)
                for reply in await asyncio.gather(*voids):
                    ok(reply, 204)
                voided.update(chosen)
                await check(site, admin, voided, in_no_league, over_http=False)

            for day in range(2):
                for club_id in (None, club_ids[day]):
                    ok(await admin.post("/v1/seasons", {"name": "Next", "club_id": club_id}), 201)
                await play_a_day(site, chance, players, club_ids)
                await void_some(0.15)
                if day == 0:
                    await site.wait(days=6)
                    for player in (admin, *players):
                        await signed_in_again(site, player)

            ok(await amend(admin, players[1], banned=True))
            ok(await amend(admin, players[2], ranked=False))
            ok(await remove(ada, clubs[0], ada), 204)
            ok(await players[3].request("DELETE", "/v1/me"), 204)
            await void_some(0.3)
            ok(await amend(admin, players[1], banned=False))
            ok(await amend(admin, players[2], ranked=True))
            ok(await join(ada, clubs[0]))
            await check(site, admin, voided, in_no_league, over_http=True)
            await void_some(1)
    assert not faults
