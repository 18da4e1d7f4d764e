"""Every column that holds an account's id: what its export shows, and what its deletion does.

A test fails when a table has such a column that is not listed here.
"""

from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from sqlmodel import col, select

from domain.games.log import chat
from domain.players.names import DELETED_NAME
from domain.storage import batched_changes
from domain.storage.database import Database
from domain.storage.tables import clubs, games, live, moderation, players, standings, tournaments

Eraser = Callable[[Database, Any, str], Awaitable[None]]

_SEAT_RATINGS = "rated_on rating deviation rating_after deviation_after rated_games no_duel_reason"


async def _rows(db: Database, column: Any, user_id: str) -> None:
    await batched_changes.remove(db, column.class_, column == user_id)


async def _logins(db: Database, column: Any, user_id: str) -> None:
    # A login's tokens would go with it, but all in one transaction.
    own = select(players.LoginRow.id).where(column == user_id)
    await batched_changes.remove(
        db, players.RefreshTokenRow, col(players.RefreshTokenRow.login_id).in_(own)
    )
    await _rows(db, column, user_id)


async def _chat(db: Database, column: Any, user_id: str) -> None:
    """The events stay, with no text, as a log has no gaps."""
    blank = chat.emptied_line(user_id)
    await batched_changes.change(db, games.EventRow, column == user_id, data=blank, author_id=None)


async def _seat_names(db: Database, column: Any, user_id: str) -> None:
    own = select(games.MemberRow.game_id).where(column == user_id)
    named = col(games.GameRow.id).in_(own) & col(games.GameRow.names).is_not(None)
    await batched_changes.change(db, games.GameRow, named, names=None)


async def _seat_ratings(db: Database, column: Any, user_id: str) -> None:
    """A game in play still needs the rating of an opponent. Its end erases that one."""
    seat = games.MemberRow
    rated = (column == user_id) & col(seat.rated_on).is_not(None) & (col(seat.ending) != "")
    await batched_changes.change(db, seat, rated, **dict.fromkeys(_SEAT_RATINGS.split()))


def _overwritten(**blanks: str) -> Eraser:
    """The rows stay for others, without the account's words."""

    async def erase(db: Database, column: Any, user_id: str) -> None:
        for name, blank in blanks.items():
            unerased = (column == user_id) & (getattr(column.class_, name) != blank)
            await batched_changes.change(db, column.class_, unerased, **{name: blank})

    return erase


class Belonging(NamedTuple):
    """The export's list `section` has the columns `shown` of the rows whose `column` is the id."""

    column: Any
    erase: Eraser | None
    section: str | None = None
    shown: str = ""


BELONGINGS = (
    Belonging(players.LoginRow.user_id, _logins, "logins", "expires_at"),
    Belonging(players.BlockRow.user_id, _rows, "blocks", "blocked_id created_at"),
    Belonging(
        players.NoticeRow.user_id, _rows, "notices", "type club_id former_username created_at"
    ),
    Belonging(games.EventRow.author_id, _chat, "chat", "game_id seq at data"),
    Belonging(games.ReceiptRow.user_id, _rows, "idempotency_keys", "key created_at"),
    Belonging(
        standings.StatsRow.user_id,
        _rows,
        "stats",
        "kind played won streak best_streak private_best rating deviation rated_games",
    ),
    Belonging(games.MemberRow.user_id, _seat_ratings, "seats", f"game_id seat {_SEAT_RATINGS}"),
    Belonging(standings.AwardRow.user_id, _rows, "achievements", "achievement earned_at"),
    Belonging(
        moderation.ReportRow.reporter_id,
        _overwritten(reason=""),
        "reports",
        "id user_id reason game_id seq created_at",
    ),
    # The export has each of these games, with its log. They stay for the other players.
    Belonging(games.MemberRow.user_id, _seat_names),
    Belonging(games.GameRow.host_id, None),
    Belonging(games.GameRow.turn_user_id, None),
    Belonging(games.InvitationRow.user_id, _rows, "invitations", "game_id"),
    # What others did is theirs, so it is in no export.
    Belonging(players.BlockRow.blocked_id, _rows),
    Belonging(moderation.ReportRow.user_id, _overwritten(text="", display_name=DELETED_NAME)),
    # The admins' log stays whole.
    Belonging(
        moderation.AdminLogRow.user_id, None, "moderation", "at action subject_id seq reason"
    ),
    Belonging(moderation.AdminLogRow.admin_id, None, "admin_actions", "at action"),
    # Gone within seconds of the last request.
    Belonging(live.PresenceRow.user_id, None),
    # `leaderboards.remove` erases these, as ranks must close up.
    Belonging(standings.BoardEntryRow.user_id, None, "boards", "board period value achieved_at"),
    Belonging(standings.LeagueDayRow.user_id, _rows, "league_days", "kind day games"),
    Belonging(
        standings.RankedGameRow.user_id,
        _rows,
        "ranked_games",
        "game_id started_at in_league finished_at score won",
    ),
    # `club_exits` erases these. Brackets and ownerless clubs keep the emptied account.
    Belonging(clubs.ClubRow.owner_id, None, "clubs_owned", "id name created_at"),
    Belonging(clubs.ClubMemberRow.user_id, None, "clubs", "club_id state joined_at"),
    Belonging(clubs.ExternalIdRow.user_id, None, "external_ids", "club_id external_id"),
    Belonging(
        tournaments.TournamentRow.organiser_id,
        _overwritten(name="Tournament"),
        "tournaments_organised",
        "id name club_id kind status created_at",
    ),
    Belonging(tournaments.TournamentRow.winner_id, None, "tournaments_won", "id"),
    Belonging(
        tournaments.EntrantRow.user_id, None, "tournaments", "tournament_id joined_at forfeited_at"
    ),
    Belonging(tournaments.MatchRow.first_id, None),
    Belonging(tournaments.MatchRow.second_id, None),
    Belonging(tournaments.MatchRow.winner_id, None),
)


async def erase(db: Database, user_id: str) -> None:
    for belonging in BELONGINGS:
        if belonging.erase:
            await belonging.erase(db, belonging.column, user_id)
