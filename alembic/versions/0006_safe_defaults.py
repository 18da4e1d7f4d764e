"""What release 1.2.0 adds"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_ACCOUNTS_A_STEP = 100
_LEAGUE_GAMES_A_DAY = 10


def upgrade() -> None:
    _restores()
    _keep_club_results_private()
    _note_absences()
    _results_feed()
    op.add_column("games", sa.Column("clocks", sa.String()))
    op.add_column("games", sa.Column("failures", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "games", sa.Column("bot_level", sa.String(), nullable=False, server_default="normal")
    )
    op.add_column(
        "games", sa.Column("practice", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    _voids_and_seasons()
    _ratings()
    _notices()
    op.add_column("tournaments", sa.Column("cancel_reason", sa.String()))
    op.add_column(
        "entrants", sa.Column("removed", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_index(op.f("ix_reports_game_id"), "reports", ["game_id"])


def _notices() -> None:
    op.create_table(
        "notices",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("type", sa.String(), nullable=False),
        sa.Column("club_id", sa.String()),
        sa.Column("former_username", sa.String()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_notices_user_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_notices")),
    )
    op.create_index(op.f("ix_notices_user_id"), "notices", ["user_id"])
    named = sa.column("former_username").is_not(None)
    where: dict[str, Any] = {"sqlite_where": named, "postgresql_where": named}
    op.create_index("ix_notices_former_username", "notices", ["former_username"], **where)


def _restores() -> None:
    op.add_column("games", sa.Column("notice", sa.String(), nullable=True))
    op.add_column(
        "games",
        sa.Column("restore_pending", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    pending = sa.column("restore_pending") == sa.true()
    op.create_index(
        "ix_games_restore_pending", "games", ["id"], sqlite_where=pending, postgresql_where=pending
    )


def _keep_club_results_private() -> None:
    op.add_column(
        "clubs",
        sa.Column("private_results", sa.Boolean(), nullable=False, server_default=sa.true()),
    )
    for table, flag in (("games", "private_results"), ("awards", "private")):
        op.add_column(
            table, sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    # Those that have finished were counted on the site's boards, and stay there.
    op.execute(
        "UPDATE games SET private_results = true WHERE club_id IS NOT NULL AND status <> 'finished'"
    )
    counts = ("played", "won", "streak", "best_streak")
    for count in counts:
        op.add_column(
            "stats", sa.Column(f"public_{count}", sa.Integer(), nullable=False, server_default="0")
        )
    op.add_column("stats", sa.Column("private_best", sa.Integer()))
    op.execute("UPDATE stats SET " + ", ".join(f"public_{count} = {count}" for count in counts))


def _note_absences() -> None:
    op.add_column("members", sa.Column("absent", sa.Boolean()))
    op.add_column("games", sa.Column("withheld_seats", sa.String()))


def _results_feed() -> None:
    op.add_column("games", sa.Column("reference", sa.String()))
    op.drop_table("match_queues")  # its rows were only ever locked
    op.create_table(
        "locks",
        sa.Column("name", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_locks")),
    )
    op.create_table(
        "results",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("number", sa.BigInteger()),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String()),
        sa.Column("type", sa.String(), nullable=False),
        sa.Column("at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("seats", sa.String()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_results")),
    )
    op.execute(
        "INSERT INTO results (id, number, game_id, club_id, type, at)"
        " SELECT id, row_number() OVER (ORDER BY finished_at, id), id, club_id, status, finished_at"
        " FROM games WHERE finished_at IS NOT NULL AND position IS NOT NULL"
    )
    numbered = sa.column("number").is_not(None)
    of_club = numbered & sa.column("club_id").is_not(None)
    for name, columns, where in (
        ("number", ["number"], numbered),
        ("of_club", ["club_id", "number"], of_club),
        ("unnumbered", ["id"], sa.column("number").is_(None)),
    ):
        partial: dict[str, Any] = {"sqlite_where": where, "postgresql_where": where}
        op.create_index(
            f"ix_results_{name}", "results", columns, unique=name == "number", **partial
        )


def _ratings() -> None:
    for name, type_, start in (
        ("rating", sa.Float(), "1500"),
        ("deviation", sa.Float(), "70"),
        ("rated_games", sa.Integer(), "0"),
    ):
        op.add_column("stats", sa.Column(name, type_, nullable=False, server_default=start))
    op.add_column("members", sa.Column("rated_on", sa.String()))
    for name in ("rating", "deviation", "rating_after", "deviation_after"):
        op.add_column("members", sa.Column(name, sa.Float()))
    rated, columns = sa.column("rated_on").is_not(None), ["user_id", "kind", "rated_on", "game_id"]
    op.create_index(
        "ix_members_rated", "members", columns, sqlite_where=rated, postgresql_where=rated
    )


def _voids_and_seasons() -> None:
    op.add_column(
        "games", sa.Column("voided", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String()),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_seasons")),
    )
    op.create_index("ix_seasons_order", "seasons", ["club_id", "id"])
    ranked_games = op.create_table(
        "ranked_games",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("club_id", sa.String()),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("in_league", sa.Boolean()),
        sa.Column("finished_at", sa.DateTime(timezone=True)),
        sa.Column("score", sa.Integer()),
        sa.Column("won", sa.Boolean()),
        sa.Column("private", sa.Boolean()),
        sa.Column("season_id", sa.String()),
        sa.Column("club_season_id", sa.String()),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_ranked_games_user_id")),
        sa.PrimaryKeyConstraint("user_id", "game_id", name=op.f("pk_ranked_games")),
        sqlite_with_rowid=False,
    )
    living = sa.text("SELECT id FROM users WHERE NOT deleted ORDER BY id")
    user_ids = op.get_bind().scalars(living).all()
    for first in range(0, len(user_ids), _ACCOUNTS_A_STEP):
        op.bulk_insert(ranked_games, _ranked_games_of(user_ids[first : first + _ACCOUNTS_A_STEP]))
    op.drop_table("league_games")


def _ranked_games_of(user_ids: Sequence[str]) -> list[dict[str, Any]]:
    """From the stored JSON, as the games' code may not be loaded."""
    run = op.get_bind().execute
    accounts = sa.bindparam("ids", user_ids, sa.String(), expanding=True)
    days = sa.text("SELECT user_id, kind, day, games FROM league_days WHERE user_id IN :ids")
    starts = Counter({tuple(day): games for *day, games in run(days.bindparams(accounts))})
    newest_first = sa.text(
        "SELECT user_id, seat, games.id, games.kind, club_id, started_at, finished_at, position,"
        " (SELECT data FROM events WHERE game_id = games.id AND type = 'game_over'"
        "  ORDER BY seq DESC LIMIT 1) AS game_over"
        " FROM members JOIN games ON games.id = members.game_id"
        " WHERE user_id IN :ids AND ranked AND started_at IS NOT NULL"
        " ORDER BY started_at DESC, games.id DESC"
    ).columns(started_at=sa.DateTime(timezone=True), finished_at=sa.DateTime(timezone=True))
    rows = []
    for game in run(newest_first.bindparams(accounts)).all():
        # Starts under 1.0.0 were not counted and are in no league, so count back from the last.
        day = (game.user_id, game.kind, game.started_at.date().isoformat())
        finished = game.game_over is not None
        rows.append(
            {
                "user_id": game.user_id,
                "game_id": game.id,
                "kind": game.kind,
                "club_id": game.club_id,
                "started_at": game.started_at,
                "in_league": starts[day] <= _LEAGUE_GAMES_A_DAY if starts[day] > 0 else None,
                "finished_at": game.finished_at if finished else None,
                "score": _score(game.kind, game.position, game.seat) if finished else None,
                "won": json.loads(game.game_over)["winner_seat"] == game.seat if finished else None,
                "private": False if finished else None,
            }
        )
        starts[day] -= 1
    return rows


def _score(kind: str, stored: str, seat: int) -> int:
    position = json.loads(stored)
    if kind == "three_dice":
        return int(position["score"] or 0)
    return int(position["runners"][seat - 1][0] if kind == "race" else position["scores"][seat - 1])
