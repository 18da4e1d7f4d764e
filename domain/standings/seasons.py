"""The seasons of the site, and of each club. The newest is the current one.

A season ends where the next begins, so opening one changes no row that settlements read.
"""

from datetime import datetime, timedelta
from typing import Any

from pydantic import Field, TypeAdapter
from sqlalchemy import delete
from sqlmodel import col, select

from dicehall.engine.errors import InvalidRequest
from domain.errors import NotFound
from domain.ids import is_id, new_id
from domain.paging import Cursors, Id, Page
from domain.replies import Reply
from domain.storage.tables.standings import SeasonRow
from domain.storage.transaction import Transaction

_CURSORS: Cursors[str] = Cursors(TypeAdapter(Id))
_id = col(SeasonRow.id)


class Season(Reply):
    id: str
    name: str
    club_id: str | None
    started_at: datetime
    ended_at: datetime | None = Field(description="Null for the current season.")


def current_id(club_id: Any) -> Any:
    """For use in a statement."""
    newest = select(SeasonRow.id).where(SeasonRow.club_id == club_id)
    # PostgreSQL sees that the index is in this order only if the club is named, even when null.
    return newest.order_by(col(SeasonRow.club_id).desc(), _id.desc()).limit(1).scalar_subquery()


def open_next(tx: Transaction, club_id: str | None, name: str) -> str:
    at = tx.now()
    if current := _current(tx, club_id):
        # It must sort last even if the clock was set back.
        at = max(at, current.started_at + timedelta(milliseconds=1))
    season = SeasonRow(id=new_id(at), club_id=club_id, name=name, started_at=at)
    tx.session.add(season)
    return season.id


def chosen_id(tx: Transaction, club_id: str | None, season_id: str | None) -> str:
    """The season that a reader of the site's boards, or a club's, asks for; by default, today's."""
    whose = "this club" if club_id else "the site"
    if season_id is None:
        season = _current(tx, club_id)
        if season is None:
            raise NotFound(f"No season has been opened for {whose}. POST /v1/seasons opens one.")
    else:
        season = tx.session.get(SeasonRow, season_id) if is_id(season_id) else None
        if season is None or season.club_id != club_id:
            raise InvalidRequest(("season", f"must be the `id` of a season of {whose}"))
    return season.id


def read(tx: Transaction, season_id: str) -> Season:
    row = tx.session.get_one(SeasonRow, season_id)
    later = select(SeasonRow.started_at).where(SeasonRow.club_id == row.club_id, _id > row.id)
    ended_at = tx.session.exec(later.order_by(_id).limit(1)).first()
    return Season(**row.model_dump(), ended_at=ended_at)


def page(tx: Transaction, club_id: str | None, limit: int, cursor: str | None) -> Page[Season]:
    """Newest first."""
    query = select(SeasonRow).where(SeasonRow.club_id == club_id)
    if before := _CURSORS.read(cursor):
        query = query.where(_id < before)
    rows = tx.session.exec(query.order_by(_id.desc()).limit(limit + 1)).all()
    found = [read(tx, row.id) for row in rows[:1]]
    for row in rows[1:]:
        found.append(Season(**row.model_dump(), ended_at=found[-1].started_at))
    return _CURSORS.page(found, limit, lambda season: season.id)


def erase(tx: Transaction, club_id: str) -> None:
    tx.session.exec(delete(SeasonRow).where(col(SeasonRow.club_id) == club_id))


def _current(tx: Transaction, club_id: str | None) -> SeasonRow | None:
    return tx.session.exec(select(SeasonRow).where(_id == current_id(club_id))).first()
