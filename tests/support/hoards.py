"""Accounts that have stored a great deal, made straight in the database to save time."""

from sqlalchemy import func, insert, update
from sqlmodel import select

from dicehall.engine.position import TURN
from domain.games import store
from domain.games.play import moves
from domain.storage.query import table_of
from domain.storage.tables import EventRow, GameRow, MemberRow, ReceiptRow
from domain.storage.tables.standings import RankedGameRow, StatsRow
from tests.support.client import race
from tests.support.seats import current_seat


async def wide_races(player):
    for _ in range(100):
        await player.create(race(players=100))


async def long_race(site, player):
    """A finished game of more than 13,000 moves."""

    def play_some(tx, game_id):
        game = store.lock(tx, game_id)
        for _ in range(500):
            if current_seat(game):
                moves.apply_move(tx, game, current_seat(game), TURN, "player")
        return current_seat(game)

    game = await player.create(race(10_000, rules={"sides": 2}))
    while await site.db.write(play_some, game["id"]):
        pass
    return game


async def stored_keys(site, holder_id, count):
    def keep(tx, first):
        same = {"user_id": holder_id, "fingerprint": b"", "game_id": "", "created_at": tx.now()}
        rows = [
            {**same, "key": f"{number * 7919 % count:032}", "first_event": 1, "last_event": 1}
            for number in range(first, first + 5000)
        ]
        tx.session.connection().execute(insert(table_of(ReceiptRow)), rows)

    for first in range(0, count, 5000):
        await site.db.write(keep, first)


async def many_games(site, player, count):
    """Copies of one finished game, whose id it returns."""
    game_id = (await site.three_dice(player, 1, 2, 3))["game"]["id"]

    def copy(tx, first):
        connection = tx.session.connection()
        ids = [f"{game_id[:24]}{number:08x}" for number in range(first, min(first + 1000, count))]
        for model in (GameRow, MemberRow, EventRow, RankedGameRow):
            table, key = table_of(model), "id" if model is GameRow else "game_id"
            rows = (
                connection.execute(table.select().where(table.c[key] == game_id)).mappings().all()
            )
            connection.execute(insert(table), [{**row, key: id_} for id_ in ids for row in rows])

    for first in range(1, count, 1000):
        await site.db.write(copy, first)
    counted = update(StatsRow).filter_by(user_id=player.id, kind="three_dice").values(played=count)
    await site.db.write(lambda tx: tx.session.exec(counted))
    return game_id


def keys_left(tx, holder_id):
    return tx.session.exec(select(func.count()).where(ReceiptRow.user_id == holder_id)).one()
