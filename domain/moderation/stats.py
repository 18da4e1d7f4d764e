"""How much the site is used."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence

from pydantic import Field
from sqlalchemy import ColumnElement, and_, distinct, false, func, or_, true
from sqlmodel import col, select

from domain.ids import first_id_at
from domain.live import presence
from domain.replies import Reply
from domain.storage.database import Database
from domain.storage.tables import EventRow, GameRow, MemberRow, UserRow
from domain.storage.transaction import Transaction

DAYS = 30
# A game with no clock is abandoned once nothing has happened in it for this long.
_IDLE = dt.timedelta(days=1)


class Day(Reply):
    date: dt.date = Field(description="In UTC.")
    players: int = Field(description="The accounts in those games.")
    games: int = Field(description="Made that day, and started.")


class KindStats(Reply):
    kind: str
    games: int
    abandoned: int = Field(
        description="Cancelled, left by a player who resigned or timed out, or idle for a day."
    )
    abandoned_share: float = Field(description="From 0 to 1.")


class SiteStats(Reply):
    accounts: int
    online: int
    games_in_play: int
    days: list[Day] = Field(description="30 days, ending with today.")
    kinds: list[KindStats] = Field(description="The games of those days, the most played first.")
    abandoned_share: float = Field(description="Of the games of every kind, from 0 to 1.")


async def of_site(db: Database) -> SiteStats:
    """A transaction for each day, as a month of a busy site's games may be too long for one."""
    today = db.clock().date()
    days, games, abandoned = [], Counter[str](), Counter[str]()
    for ago in reversed(range(DAYS)):
        day = today - dt.timedelta(days=ago)
        days.append(await db.read(_day, day))
        for kind, started, left in await db.read(_by_kind, day):
            games[kind] += started
            abandoned[kind] += left
    kinds = [
        KindStats(
            kind=kind,
            games=n,
            abandoned=abandoned[kind],
            abandoned_share=_share(abandoned[kind], n),
        )
        for kind, n in games.most_common()
    ]
    return await db.read(_with_totals, days, kinds, _share(abandoned.total(), games.total()))


def _share(part: int, whole: int) -> float:
    return round(part / whole, 4) if whole else 0.0


def _with_totals(
    tx: Transaction, days: list[Day], kinds: list[KindStats], abandoned_share: float
) -> SiteStats:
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
        kinds=kinds,
        abandoned_share=abandoned_share,
    )


def _started_of(day: dt.date) -> ColumnElement[bool]:
    """The games made on a UTC day that have started."""
    midnight = dt.datetime.combine(day, dt.time(), dt.UTC)
    return and_(
        col(GameRow.id) >= first_id_at(midnight),
        col(GameRow.id) < first_id_at(midnight + dt.timedelta(1)),
        col(GameRow.position).is_not(None),
    )


def _day(tx: Transaction, day: dt.date) -> Day:
    counts = (
        select(func.count(distinct(col(MemberRow.user_id))), func.count(distinct(col(GameRow.id))))
        .join_from(GameRow, MemberRow)
        .where(_started_of(day))
    )
    players, games = tx.session.exec(counts).one()
    return Day(date=day, players=players, games=games)


def _by_kind(tx: Transaction, day: dt.date) -> Sequence[tuple[str, int, int]]:
    """Each kind, with its games of that day and how many of them were abandoned."""
    logged = select(EventRow.at).where(EventRow.game_id == GameRow.id).correlate(GameRow).limit(1)
    resigned_at = logged.where(EventRow.type == "resigned").scalar_subquery()
    changed_at = logged.where(EventRow.seq == GameRow.last_event).scalar_subquery()
    unclocked = and_(col(GameRow.status) == "active", col(GameRow.due_at).is_(None))
    abandoned = or_(
        col(GameRow.status) == "cancelled",
        and_(unclocked, changed_at < tx.now() - _IDLE),
        resigned_at.is_not(None),
    )
    counts = select(GameRow.kind, func.count(), func.count().filter(abandoned))
    return tx.session.exec(counts.where(_started_of(day)).group_by(col(GameRow.kind))).all()
