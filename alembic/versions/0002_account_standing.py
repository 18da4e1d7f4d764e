"""Roles, sanctions and blocks of accounts, and logins that a key made"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for flag in ("admin", "banned", "muted", "external", "leaving"):
        op.add_column(
            "users", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false())
        )
    op.add_column(
        "users", sa.Column("ranked", sa.Boolean(), nullable=False, server_default=sa.true())
    )
    leaving = sa.column("leaving") == sa.true()
    op.create_index(
        "ix_users_leaving", "users", ["id"], sqlite_where=leaving, postgresql_where=leaving
    )

    op.add_column("logins", sa.Column("key_id", sa.String(), nullable=True))
    keyed = sa.column("key_id").is_not(None)
    op.create_index(
        "ix_logins_key_id", "logins", ["key_id"], sqlite_where=keyed, postgresql_where=keyed
    )

    op.create_table(
        "blocks",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("blocked_id", sa.String(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_blocks_user_id")),
        sa.ForeignKeyConstraint(["blocked_id"], ["users.id"], name=op.f("fk_blocks_blocked_id")),
        sa.PrimaryKeyConstraint("user_id", "blocked_id", name=op.f("pk_blocks")),
        sqlite_with_rowid=False,
    )
    op.create_index(op.f("ix_blocks_blocked_id"), "blocks", ["blocked_id"])
