"""How much the site is used."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from sqlalchemy import distinct, false, func, true
from sqlmodel import col, select

from domain.ids import first_id_at
from domain.live import presence
from domain.storage.database import Database
from domain.storage.tables import GameRow, MemberRow, UserRow
from domain.storage.transaction import Transaction

DAYS = 30


@dataclass(frozen=True)
class Day:
    date: date
    players: int
    games: int


@dataclass(frozen=True)
class SiteStats:
    accounts: int
    online: int
    games_in_play: int
    days: list[Day]


async def of_site(db: Database) -> SiteStats:
    """A transaction for each day, as a month of a busy site's games may be too long for one."""
    today = db.clock().date()
    days = [await db.read(_day, today - timedelta(days=ago)) for ago in reversed(range(DAYS))]
    return await db.read(_with_totals, days)


def _with_totals(tx: Transaction, days: list[Day]) -> SiteStats:
    accounts = select(func.count()).where(UserRow.deleted == false())
    unfinished = select(MemberRow.game_id).where(MemberRow.unfinished == true())
    in_play = select(func.count()).where(
        col(GameRow.id).in_(unfinished), GameRow.status == "active"
    )
    return SiteStats(
        accounts=tx.session.exec(accounts).one(),
        online=presence.count_online(tx),
        games_in_play=tx.session.exec(in_play).one(),
        days=days,
    )


def _day(tx: Transaction, day: date) -> Day:
    """The games made on a UTC day that have started, and the accounts in them."""
    midnight = datetime.combine(day, time(), UTC)
    counts = (
        select(func.count(distinct(col(MemberRow.user_id))), func.count(distinct(col(GameRow.id))))
        .join_from(GameRow, MemberRow)
        .where(
            GameRow.id >= first_id_at(midnight), GameRow.id < first_id_at(midnight + timedelta(1))
        )
        .where(col(GameRow.position).is_not(None))
    )
    return Day(day, *tx.session.exec(counts).one())
