"""Clubs, leagues and tournaments"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "board_bands",
        sa.Column("board", sa.String(), nullable=False),
        sa.Column("period", sa.String(), nullable=False),
        sa.Column("shift", sa.Integer(), nullable=False),
        sa.Column("band", sa.Integer(), nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("board", "period", "shift", "band", name=op.f("pk_board_bands")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "clubs",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("owner_id", sa.String(), nullable=False),
        sa.Column("join_code", sa.String(), nullable=False),
        sa.Column("members", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("closed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["owner_id"], ["users.id"], name=op.f("fk_clubs_owner_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_clubs")),
    )
    with op.batch_alter_table("clubs", schema=None) as batch_op:
        batch_op.create_index(
            "ix_clubs_closed",
            ["id"],
            unique=False,
            sqlite_where=sa.column("closed") == sa.true(),
            postgresql_where=sa.column("closed") == sa.true(),
        )
        batch_op.create_index(batch_op.f("ix_clubs_join_code"), ["join_code"], unique=True)
        batch_op.create_index(batch_op.f("ix_clubs_owner_id"), ["owner_id"], unique=False)

    op.create_table(
        "league_days",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("day", sa.String(), nullable=False),
        sa.Column("games", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_league_days_user_id")),
        sa.PrimaryKeyConstraint("user_id", "kind", "day", name=op.f("pk_league_days")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "league_games",
        sa.Column("game_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("started_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_league_games_user_id")),
        sa.PrimaryKeyConstraint("game_id", "user_id", name=op.f("pk_league_games")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("league_games", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_league_games_user_id"), ["user_id"], unique=False)

    op.create_table(
        "club_keys",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("digest", sa.String(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_club_keys_club_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_club_keys")),
    )
    with op.batch_alter_table("club_keys", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_club_keys_club_id"), ["club_id"], unique=False)
        batch_op.create_index(batch_op.f("ix_club_keys_digest"), ["digest"], unique=True)

    op.create_table(
        "club_members",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("joined_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_club_members_club_id")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_club_members_user_id")),
        sa.PrimaryKeyConstraint("user_id", "club_id", name=op.f("pk_club_members")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("club_members", schema=None) as batch_op:
        batch_op.create_index(
            "ix_club_members_seniority", ["club_id", "state", "joined_at", "user_id"], unique=False
        )

    op.create_table(
        "external_ids",
        sa.Column("club_id", sa.String(), nullable=False),
        sa.Column("external_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_external_ids_club_id")),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_external_ids_user_id")),
        sa.PrimaryKeyConstraint("club_id", "external_id", name=op.f("pk_external_ids")),
    )
    with op.batch_alter_table("external_ids", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_external_ids_user_id"), ["user_id"], unique=False)

    op.create_table(
        "tournaments",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("organiser_id", sa.String(), nullable=False),
        sa.Column("club_id", sa.String(), nullable=True),
        sa.Column("kind", sa.String(), nullable=False),
        sa.Column("rules", sa.String(), nullable=False),
        sa.Column("turn_seconds", sa.Integer(), nullable=False),
        sa.Column("server_seed", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("starts_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("status", sa.String(), nullable=False),
        sa.Column("due_at", sa.DateTime(timezone=True), nullable=True),
        sa.Column("winner_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["club_id"], ["clubs.id"], name=op.f("fk_tournaments_club_id")),
        sa.ForeignKeyConstraint(
            ["organiser_id"], ["users.id"], name=op.f("fk_tournaments_organiser_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_tournaments")),
    )
    with op.batch_alter_table("tournaments", schema=None) as batch_op:
        batch_op.create_index("ix_tournaments_by_status", ["club_id", "status", "id"], unique=False)
        batch_op.create_index(
            "ix_tournaments_due_at",
            ["due_at"],
            unique=False,
            sqlite_where=sa.text("due_at IS NOT NULL"),
            postgresql_where=sa.text("due_at IS NOT NULL"),
        )
        batch_op.create_index("ix_tournaments_listed", ["club_id", "id"], unique=False)
        batch_op.create_index(
            batch_op.f("ix_tournaments_organiser_id"), ["organiser_id"], unique=False
        )

    op.create_table(
        "entrants",
        sa.Column("tournament_id", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("joined_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("forfeited_at", sa.DateTime(timezone=True), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_entrants_tournament_id")
        ),
        sa.ForeignKeyConstraint(["user_id"], ["users.id"], name=op.f("fk_entrants_user_id")),
        sa.PrimaryKeyConstraint("tournament_id", "user_id", name=op.f("pk_entrants")),
        sqlite_with_rowid=False,
    )
    with op.batch_alter_table("entrants", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_entrants_user_id"), ["user_id"], unique=False)

    op.create_table(
        "matches",
        sa.Column("tournament_id", sa.String(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("first_id", sa.String(), nullable=True),
        sa.Column("second_id", sa.String(), nullable=True),
        sa.Column("game_id", sa.String(), nullable=True),
        sa.Column("ties", sa.Integer(), nullable=False),
        sa.Column("decided", sa.Boolean(), nullable=False),
        sa.Column("winner_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=op.f("fk_matches_tournament_id")
        ),
        sa.PrimaryKeyConstraint("tournament_id", "number", name=op.f("pk_matches")),
        sqlite_with_rowid=False,
    )
    _extend_boards()


def _extend_boards() -> None:
    hidden: sa.Column[bool] = sa.Column(
        "hidden", sa.Boolean(), server_default=sa.false(), nullable=False
    )
    op.add_column("board_entries", hidden)
    op.drop_index("ix_board_entries_order", "board_entries")
    op.create_index(
        "ix_board_entries_order",
        "board_entries",
        ["board", "period", "hidden", sa.text("value DESC"), "achieved_at", "user_id"],
    )
    for shift in (8, 16, 24):
        op.execute(
            "INSERT INTO board_bands (board, period, shift, band, players) "
            f"SELECT board, period, {shift}, value >> {shift}, sum(players) FROM board_counts "
            f"WHERE value >> {shift} > 0 GROUP BY board, period, value >> {shift}"
        )
