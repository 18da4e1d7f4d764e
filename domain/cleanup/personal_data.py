"""Every column that holds an account's id: what its export shows, and what its deletion does.

A test fails when a table has such a column that is not listed here.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from sqlmodel import col, select

from domain.games.log import chat
from domain.players.names import DELETED_NAME
from domain.storage import batched_changes
from domain.storage.database import Database
from domain.storage.tables import clubs, games, live, moderation, players, standings, tournaments

Eraser = Callable[[Database, Any, Sequence[str]], Awaitable[None]]

_SEAT_RATINGS = "rated_on rating deviation rating_after deviation_after rated_games no_duel_reason"


async def _rows(db: Database, column: Any, user_ids: Sequence[str]) -> None:
    await batched_changes.remove(db, column.class_, column.in_(user_ids))


async def _logins(db: Database, column: Any, user_ids: Sequence[str]) -> None:
    # A login's tokens would go with it, but all in one transaction.
    own = select(players.LoginRow.id).where(column.in_(user_ids))
    await batched_changes.remove(
        db, players.RefreshTokenRow, col(players.RefreshTokenRow.login_id).in_(own)
    )
    await _rows(db, column, user_ids)


async def _chat(db: Database, column: Any, user_ids: Sequence[str]) -> None:
    """The events stay, with no text, as a log has no gaps."""
    authors = select(column).where(column.in_(user_ids)).distinct()
    for user_id in await db.read(lambda tx: tx.session.exec(authors).all()):
        blank = {"data": chat.emptied_line(user_id), "author_id": None}
        await batched_changes.change(db, games.EventRow, column == user_id, **blank)


async def _seat_names(db: Database, column: Any, user_ids: Sequence[str]) -> None:
    own = select(games.MemberRow.game_id).where(column.in_(user_ids))
    named = col(games.GameRow.id).in_(own) & col(games.GameRow.names).is_not(None)
    await batched_changes.change(db, games.GameRow, named, names=None)


async def _seat_ratings(db: Database, column: Any, user_ids: Sequence[str]) -> None:
    """A game in play still needs the rating of an opponent. Its end erases that one."""
    seat = games.MemberRow
    rated = column.in_(user_ids) & col(seat.rated_on).is_not(None) & (col(seat.ending) != "")
    await batched_changes.change(db, seat, rated, **dict.fromkeys(_SEAT_RATINGS.split()))


def _overwritten(**blanks: str) -> Eraser:
    """The rows stay for others, without the account's words."""

    async def erase(db: Database, column: Any, user_ids: Sequence[str]) -> None:
        for name, blank in blanks.items():
            unerased = column.in_(user_ids) & (getattr(column.class_, name) != blank)
            await batched_changes.change(db, column.class_, unerased, **{name: blank})

    return erase


class PersonalColumn(NamedTuple):
    """The export's list `section` has the columns `shown` of the rows whose `column` is the id."""

    column: Any
    erase: Eraser | None
    section: str | None = None
    shown: str = ""


PERSONAL_DATA = (
    PersonalColumn(players.LoginRow.user_id, _logins, "logins", "expires_at"),
    PersonalColumn(players.BlockRow.user_id, _rows, "blocks", "blocked_id created_at"),
    PersonalColumn(
        players.NoticeRow.user_id, _rows, "notices", "type club_id former_username created_at"
    ),
    PersonalColumn(games.EventRow.author_id, _chat, "chat", "game_id seq at data"),
    PersonalColumn(games.ReceiptRow.user_id, _rows, "idempotency_keys", "key created_at"),
    PersonalColumn(
        standings.StatsRow.user_id,
        _rows,
        "stats",
        "kind played won streak best_streak private_best rating deviation rated_games",
    ),
    PersonalColumn(
        games.MemberRow.user_id, _seat_ratings, "seats", f"game_id seat {_SEAT_RATINGS}"
    ),
    PersonalColumn(standings.AwardRow.user_id, _rows, "achievements", "achievement earned_at"),
    PersonalColumn(
        moderation.ReportRow.reporter_id,
        _overwritten(reason=""),
        "reports",
        "id user_id reason game_id seq created_at",
    ),
    # The export has each of these games, with its log. They stay for the other players.
    PersonalColumn(games.MemberRow.user_id, _seat_names),
    PersonalColumn(games.GameRow.host_id, None),
    PersonalColumn(games.GameRow.turn_user_id, None),
    PersonalColumn(games.InvitationRow.user_id, _rows, "invitations", "game_id"),
    # What others did is theirs, so it is in no export.
    PersonalColumn(players.BlockRow.blocked_id, _rows),
    PersonalColumn(moderation.ReportRow.user_id, _overwritten(text="", display_name=DELETED_NAME)),
    # The admins' log stays whole.
    PersonalColumn(
        moderation.AdminLogRow.user_id, None, "moderation", "at action subject_id seq reason"
    ),
    PersonalColumn(moderation.AdminLogRow.admin_id, None, "admin_actions", "at action"),
    # Gone within seconds of the last request.
    PersonalColumn(live.PresenceRow.user_id, None),
    # `leaderboards.remove` erases these, as ranks must close up.
    PersonalColumn(
        standings.BoardEntryRow.user_id, None, "boards", "board period value achieved_at"
    ),
    PersonalColumn(standings.LeagueDayRow.user_id, _rows, "league_days", "kind day games"),
    PersonalColumn(
        standings.RankedGameRow.user_id,
        _rows,
        "ranked_games",
        "game_id started_at in_league finished_at score won",
    ),
    # `club_cleanup` erases these. Brackets and ownerless clubs keep the emptied account.
    PersonalColumn(clubs.ClubRow.owner_id, None, "clubs_owned", "id name created_at"),
    PersonalColumn(clubs.ClubMemberRow.user_id, None, "clubs", "club_id state joined_at"),
    PersonalColumn(clubs.ExternalIdRow.user_id, None, "external_ids", "club_id external_id"),
    PersonalColumn(
        tournaments.TournamentRow.organiser_id,
        _overwritten(name="Tournament"),
        "tournaments_organised",
        "id name club_id kind status created_at",
    ),
    PersonalColumn(tournaments.TournamentRow.winner_id, None, "tournaments_won", "id"),
    PersonalColumn(
        tournaments.EntrantRow.user_id, None, "tournaments", "tournament_id joined_at forfeited_at"
    ),
    PersonalColumn(tournaments.MatchRow.first_id, None),
    PersonalColumn(tournaments.MatchRow.second_id, None),
    PersonalColumn(tournaments.MatchRow.winner_id, None),
)


async def erase(db: Database, user_ids: Sequence[str]) -> None:
    for personal in PERSONAL_DATA:
        if personal.erase:
            await personal.erase(db, personal.column, user_ids)
