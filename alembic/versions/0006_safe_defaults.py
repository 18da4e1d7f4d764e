"""What release 1.2.0 adds"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _restores()
    _keep_club_results_private()
    _note_absences()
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
