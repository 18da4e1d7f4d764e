"""What players tell the admins about each other."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from pydantic import Field
from pydantic_core import from_json
from sqlmodel import col, select

from dicehall.engine.errors import InvalidRequest
from domain.errors import NotFound
from domain.games import access, store
from domain.games.game import Status
from domain.ids import is_id, new_id
from domain.paging import Page
from domain.players import account_rows, accounts, admin_log, request_keys
from domain.players.directory import AdminUser
from domain.players.listing import page_by_id
from domain.players.request_keys import RequestKey
from domain.replies import Reply
from domain.storage.tables import EventRow, GameRow, UserRow
from domain.storage.tables.moderation import ReportRow
from domain.storage.transaction import Transaction

KEPT_AFTER_CLOSING = timedelta(days=90)


class Complaint(NamedTuple):
    user_id: str
    reason: str
    game_id: str | None = None
    seq: int | None = None


class Report(Reply):
    id: str
    user_id: str
    reason: str
    game_id: str | None
    seq: int | None
    created_at: datetime


class AdminReport(Report):
    reporter_id: str
    reporter_name: str
    display_name: str = Field(description="The reported account's, when it was reported.")
    text: str | None = Field(description="As reported; empty once its author is deleted.")
    closed_at: datetime | None
    account: AdminUser | None = Field(description="As it is now; null once it is deleted.")
    game_status: Status | None = Field(description="Now, if the report names a game.")
    line_removed: bool


def file(
    tx: Transaction,
    reporter_id: str,
    complaint: Complaint,
    request: RequestKey | None,
    throttle: Callable[[], None],
) -> Report:
    # Both are held, or a copy of their words could slip in after their account was erased.
    reported = account_rows.lock_with(tx, reporter_id, complaint.user_id)

    def make() -> str:
        if complaint.user_id == reporter_id:
            raise InvalidRequest(("user_id", "must be someone else's"))
        if reported is None:
            raise NotFound(accounts.NO_SUCH_ACCOUNT)
        chat_after = _chat_after(tx, reporter_id, complaint.game_id)
        report = ReportRow(
            id=new_id(tx.now()),
            reporter_id=reporter_id,
            display_name=reported.display_name,
            text=_quoted(tx, complaint, chat_after),
            chat_after=chat_after,
            created_at=tx.now(),
            **complaint._asdict(),
        )
        throttle()
        tx.session.add(report)
        return report.id

    report_id = request_keys.once(tx, reporter_id, request, make)
    return Report.model_validate(tx.session.get_one(ReportRow, report_id))


def still_open(tx: Transaction, limit: int, cursor: str | None) -> Page[AdminReport]:
    query = select(ReportRow).where(col(ReportRow.closed_at).is_(None))
    return page_by_id(tx, query, col(ReportRow.id), lambda row: _shown(tx, row), limit, cursor)


def close(tx: Transaction, admin_id: str, report_id: str, reason: str | None) -> AdminReport:
    held = select(ReportRow).where(ReportRow.id == report_id).with_for_update()
    report = tx.session.exec(held).first() if is_id(report_id) else None
    if report is None:
        raise NotFound("There is no such report. Check the id.")
    if report.closed_at is None:
        report.closed_at = tx.now()
        admin_log.note(tx, admin_id, "close_report", subject_id=report.id, reason=reason)
    return _shown(tx, report)


def _chat_after(tx: Transaction, reporter_id: str, game_id: str | None) -> int | None:
    """Decided now, so that a club's owner cannot shut the admins out by removing the reporter."""
    if game_id is None:
        return None
    game = store.read(tx, game_id, playable=False)
    access.require_visible(tx, game, reporter_id)
    return access.hears_after(tx, game, reporter_id)


def _quoted(tx: Transaction, complaint: Complaint, chat_after: int | None) -> str | None:
    """The chat line that is complained of, if one is."""
    if complaint.seq is None:
        return None
    if complaint.game_id is None:
        raise InvalidRequest(("game_id", "is required with `seq`"))
    line = tx.session.get(EventRow, (complaint.game_id, complaint.seq))
    readable = chat_after is not None and complaint.seq > chat_after
    if line is None or line.author_id != complaint.user_id or not readable:
        raise NotFound("You can read no chat line by that account with that `seq` in that game.")
    return str(from_json(line.data)["text"])


def _shown(tx: Transaction, row: ReportRow) -> AdminReport:
    user = tx.session.get_one(UserRow, row.user_id)
    status: Any = tx.session.exec(select(GameRow.status).where(GameRow.id == row.game_id)).first()
    line = tx.session.get(EventRow, (row.game_id, row.seq)) if row.seq else None
    return AdminReport(
        **row.model_dump(),
        reporter_name=account_rows.display_name(tx, row.reporter_id),
        account=None if user.deleted else AdminUser.of(user),
        game_status=status,
        line_removed=row.seq is not None and not (line and from_json(line.data)["text"]),
    )
