"""What release 1.3.0 adds"""

import json
import re
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_TIME = sa.DateTime(timezone=True)
_MEETINGS_A_DAY = 3


def upgrade() -> None:
    _fix_privacy()
    _unquote_keys()
    _give_receipts_to_clubs()
    _note_who_opened()
    _fix_ratings()
    _note_attendance()
    _fix_tournaments()
    _bound_chat()
    _widen_clubs()
    _erase_deleted_again()
    op.add_column("games", _flag("bots_have_names", sa.false()))
    op.add_column("users", _flag("listed", sa.true()))
    op.add_column("awards", sa.Column("published_at", _TIME))


def _flag(name: str, default: sa.ColumnElement[bool]) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=default)


def _partial_index(name: str, table: str, columns: list[str], where: Any) -> None:
    op.create_index(name, table, columns, sqlite_where=where, postgresql_where=where)


def _fix_privacy() -> None:
    """Unfinished games take their club's setting of this moment."""
    op.execute(
        "UPDATE games SET private_results = (SELECT private_results FROM clubs WHERE id = club_id)"
        " WHERE club_id IN (SELECT id FROM clubs) AND status IN ('waiting', 'active')"
    )


def _unquote_keys() -> None:
    """An idempotency key was stored with its quotes. It stays so if its holder has the bare one."""
    run = op.get_bind().execute
    quoted = sa.text("SELECT user_id, key FROM receipts WHERE key LIKE :quoted")
    unquote = sa.text(
        "UPDATE receipts SET key = :bare WHERE user_id = :holder AND key = :stored"
        " AND NOT EXISTS (SELECT 1 FROM receipts WHERE user_id = :holder AND key = :bare)"
    )
    for holder, stored in run(quoted, {"quoted": '"%"'}).all():
        if inside := re.fullmatch(r'"((?:[^"\\]|\\["\\])*)"', stored):
            bare = re.sub(r"\\(.)", r"\1", inside[1])
            run(unquote, {"holder": holder, "stored": stored, "bare": bare})


def _give_receipts_to_clubs() -> None:
    """That of a game opened for a club's members was kept under the key, or owner, that asked.

    Of several with one idempotency key, the club gets the first.
    """
    op.execute(
        "UPDATE receipts SET user_id = (SELECT club_id FROM games WHERE id = game_id)"
        " WHERE (user_id, key) IN (SELECT user_id, key FROM"
        " (SELECT user_id, key, row_number() OVER"
        "   (PARTITION BY club_id, key ORDER BY opening.created_at) AS place"
        "  FROM receipts opening JOIN games ON games.id = game_id"
        "  WHERE club_id IS NOT NULL AND invite_code IS NULL AND first_event = 1"
        "  AND NOT EXISTS (SELECT 1 FROM members"
        "   WHERE members.game_id = games.id AND members.user_id = opening.user_id)) AS numbered"
        " WHERE place = 1)"
    )


def _note_who_opened() -> None:
    op.add_column(
        "games", sa.Column("opened_by", sa.String(), nullable=False, server_default="player")
    )
    op.execute("UPDATE games SET opened_by = 'tournament' WHERE tournament_id IS NOT NULL")
    # Only a key's game has a reference, starts online with no lobby, or has a key's receipt.
    op.execute(
        "UPDATE games SET opened_by = 'key' WHERE club_id IS NOT NULL AND tournament_id IS NULL"
        " AND (reference IS NOT NULL OR (seating = 'online' AND invite_code IS NULL)"
        "  OR id IN (SELECT game_id FROM receipts"
        "   WHERE NOT EXISTS (SELECT 1 FROM users WHERE users.id = user_id)))"
    )


def _fix_ratings() -> None:
    op.add_column("games", sa.Column("unrated_at_start", sa.String()))
    op.add_column("members", sa.Column("rated_games", sa.Integer()))
    op.add_column("members", sa.Column("no_duel_reason", sa.String()))
    op.execute(
        "UPDATE members SET rated_on = NULL, rating = NULL, deviation = NULL"
        " WHERE rated_on IS NOT NULL AND ending = ''"
        " AND (SELECT private_results FROM games WHERE id = game_id)"
    )
    op.execute(
        "UPDATE members SET rated_games = (SELECT rated_games FROM stats"
        " WHERE stats.user_id = members.user_id AND stats.kind = members.kind)"
        " WHERE rated_on IS NOT NULL AND ending = ''"
    )
    # The reason was not stored, so the likeliest is given. Before 1.2.0 there were no ratings.
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    day = (
        "date(started_at)" if on_sqlite else "to_char(started_at AT TIME ZONE 'UTC', 'YYYY-MM-DD')"
    )
    op.execute(
        "UPDATE games SET unrated_at_start = CASE"
        " WHEN kind IN ('race', 'three_dice') OR seating = 'local' THEN 'no_ratings'"
        " WHEN private_results THEN 'private_results'"
        " WHEN EXISTS (SELECT 1 FROM members own JOIN members other USING (user_id, kind)"
        f"  WHERE own.game_id = games.id AND other.rated_on = {day}"
        f"  GROUP BY user_id HAVING count(*) >= {_MEETINGS_A_DAY}) THEN 'met_too_often'"
        " WHEN club_id IS NOT NULL AND status = 'active' THEN 'private_results'"
        " ELSE 'no_ratings' END"
        " WHERE ranked AND started_at IS NOT NULL AND NOT EXISTS"
        " (SELECT 1 FROM members WHERE game_id = games.id AND rated_on IS NOT NULL)"
    )


def _note_attendance() -> None:
    op.add_column("games", sa.Column("own_moves", sa.String()))
    expected = (sa.column("absent") == sa.true()) & (sa.column("unfinished") == sa.true())
    _partial_index("ix_members_absent", "members", ["user_id", "game_id"], expected)
    run = op.get_bind().execute
    unjudged = sa.text(
        "SELECT id FROM games WHERE status = 'active'"
        " UNION SELECT game_id FROM matches WHERE NOT decided AND game_id IS NOT NULL"
    )
    log = sa.text("SELECT data FROM events WHERE game_id = :id ORDER BY seq")
    for game_id in run(unjudged).scalars().all():
        events = map(json.loads, run(log, {"id": game_id}).scalars().all())
        own: dict[int, tuple[int, int]] = {}
        for it in events:
            if it.get("by") in ("player", "bot") and "move" in it and it.get("action") != "resign":
                own[it["seat"]] = own.get(it["seat"], (0, 0))[0] + 1, it["move"]
        run(
            sa.text("UPDATE games SET own_moves = :moves WHERE id = :id"),
            {"moves": json.dumps(own), "id": game_id},
        )


def _fix_tournaments() -> None:
    op.add_column("tournaments", _flag("private_results", sa.false()))
    op.add_column("tournaments", sa.Column("announced_for", _TIME))
    op.add_column("tournaments", _flag("started_early", sa.false()))
    op.execute(
        "UPDATE tournaments SET announced_for = starts_at,"
        " private_results = EXISTS (SELECT 1 FROM clubs WHERE id = club_id AND private_results),"
        " started_early = EXISTS (SELECT 1 FROM matches JOIN games ON games.id = game_id"
        "  WHERE matches.tournament_id = tournaments.id AND started_at < starts_at)"
    )


def _bound_chat() -> None:
    """Those who are seated already keep the lines that they have been shown."""
    op.add_column(
        "members", sa.Column("seated_after", sa.Integer(), nullable=False, server_default="0")
    )
    op.add_column("reports", sa.Column("chat_after", sa.Integer()))
    op.execute(
        "UPDATE reports SET chat_after = 0 WHERE"
        " EXISTS (SELECT 1 FROM members"
        "  WHERE members.game_id = reports.game_id AND members.user_id = reporter_id)"
        " OR EXISTS (SELECT 1 FROM games JOIN clubs ON clubs.id = club_id"
        "  WHERE games.id = reports.game_id AND owner_id = reporter_id)"
    )


def _widen_clubs() -> None:
    op.add_column("clubs", _flag("chat", sa.true()))
    op.add_column("clubs", _flag("members_open_games", sa.true()))
    op.add_column("clubs", sa.Column("privacy_told_to", sa.String()))
    untold = sa.column("privacy_told_to").is_not(None)
    _partial_index("ix_clubs_privacy_told_to", "clubs", ["privacy_told_to"], untold)
    in_club = sa.column("club_id").is_not(None)
    op.drop_index("ix_games_of_club", "games")
    _partial_index("ix_games_of_club", "games", ["club_id", "status", "id"], in_club)
    op.add_column("results", sa.Column("ended_by", sa.String()))
    op.add_column(
        "results", sa.Column("opened_by", sa.String(), nullable=False, server_default="player")
    )
    op.execute(
        "UPDATE results SET opened_by = (SELECT opened_by FROM games WHERE games.id = game_id)"
        " WHERE game_id IN (SELECT id FROM games WHERE opened_by != 'player')"
    )
    numbered = sa.column("number").is_not(None) & in_club
    _partial_index("ix_results_by_opener", "results", ["club_id", "opened_by", "number"], numbered)


def _erase_deleted_again() -> None:
    """A kill could leave some data of an account that was marked as erased. A job does the rest."""
    op.execute("UPDATE users SET leaving = true WHERE deleted")
