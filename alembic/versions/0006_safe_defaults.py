"""What release 1.2.0 adds"""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    _restores()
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
