"""Challenges, kicks, named seats, games of clubs and tournaments, and presence"""

import json

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _extend_games()
    _extend_members()
    _create_invitations()
    op.create_table(
        "nodes",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("seen_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("editions", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_nodes")),
    )
    op.create_table(
        "presence",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("node_id", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("user_id", "node_id", name=op.f("pk_presence")),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "match_queues",
        sa.Column("kind", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("kind", name=op.f("pk_match_queues")),
    )


def _extend_games() -> None:
    for column in (
        sa.Column("kind_version", sa.Integer(), nullable=False, server_default="1"),
        sa.Column("club_id", sa.String()),
        sa.Column("tournament_id", sa.String()),
        sa.Column("names", sa.String()),
        sa.Column("start_without_host", sa.Boolean(), nullable=False, server_default=sa.false()),
        sa.Column("declined", sa.String()),
        sa.Column("kicked", sa.String()),
        sa.Column("started_at", sa.DateTime(timezone=True)),
        sa.Column("on_show", sa.Boolean(), nullable=False, server_default=sa.false()),
    ):
        op.add_column("games", column)
    op.execute(
        "UPDATE games SET on_show = (status = 'active' AND visibility = 'public'), started_at = "
        "(SELECT at FROM events WHERE game_id = games.id AND type = 'started' ORDER BY seq LIMIT 1)"
    )
    op.drop_index("ix_games_in_lobby", "games")
    in_lobby, on_show = (sa.column(flag) == sa.true() for flag in ("in_lobby", "on_show"))
    for name, columns, where in (
        ("ix_games_in_lobby", ["club_id", "kind", "id"], in_lobby),
        ("ix_games_hosted", ["host_id", "id"], in_lobby | on_show),
        ("ix_games_on_show", ["club_id", "kind", "id"], on_show),
        ("ix_games_of_club", ["club_id", "status"], sa.column("club_id").is_not(None)),
    ):
        op.create_index(name, "games", columns, sqlite_where=where, postgresql_where=where)


def _extend_members() -> None:
    op.add_column("members", sa.Column("kind", sa.String(), nullable=False, server_default=""))
    op.add_column("members", sa.Column("ending", sa.String(), nullable=False, server_default=""))
    op.execute(
        "UPDATE members SET (kind, ending) = (SELECT kind, "
        "CASE WHEN status IN ('finished', 'cancelled') THEN status ELSE '' END "
        "FROM games WHERE id = members.game_id)"
    )
    op.create_index("ix_members_shelves", "members", ["user_id", "kind", "ending", "game_id"])


def _create_invitations() -> None:
    invitations = op.create_table(
        "invitations",
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("game_id", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name=op.f("fk_invitations_game_id")),
        sa.PrimaryKeyConstraint("user_id", "game_id", name=op.f("pk_invitations")),
        sqlite_with_rowid=False,
    )
    run = op.get_bind().exec_driver_sql
    kept = "games.status = 'waiting' AND games.invited IS NOT NULL"
    seats = run(f"SELECT user_id, id FROM members JOIN games ON id = game_id WHERE {kept}")
    taken = {tuple(seat) for seat in seats}
    op.bulk_insert(
        invitations,
        [
            {"user_id": user_id, "game_id": game_id}
            for game_id, invited in run(f"SELECT id, invited FROM games WHERE {kept}")
            for user_id in json.loads(invited)
            if (user_id, game_id) not in taken
        ],
    )
