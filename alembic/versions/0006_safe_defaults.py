"""What release 1.2.0 adds"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _restores()
    _keep_club_results_private()
    _note_absences()
    _results_feed()
    op.create_index(op.f("ix_reports_game_id"), "reports", ["game_id"])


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
    op.add_column(
        "games", sa.Column("win_withheld", sa.Boolean(), nullable=False, server_default=sa.false())
    )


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
