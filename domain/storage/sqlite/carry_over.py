"""What a restore must not undo, copied into the backup from the database that it replaces.

It is plain SQL, as each may have any release's schema, and the backup keeps its own: an operator
may be going back to that release. Bans and deletions reach into boards and games, so they are only
listed here, for `moderation/carried_over.py`.
"""

import sqlite3
from pathlib import Path

from domain.storage.restores import CARRIED_OVER, STAMP, CarriedOver

_READ = ("users", "logins", "refresh_tokens", "club_keys", "secrets")

_CHANGED_PASSWORDS = """
UPDATE main.users AS old SET password_hash = new.password_hash FROM later.users new
WHERE new.id = old.id AND old.password_hash NOT NULL AND old.password_hash IS NOT new.password_hash
"""
# One whose new username is still another's in the backup stays a guest.
_CLAIMED_ACCOUNTS = """
UPDATE OR IGNORE main.users AS old
SET password_hash = new.password_hash, username = new.username, username_key = new.username_key
FROM later.users new WHERE new.id = old.id AND old.password_hash IS NULL
    AND new.password_hash NOT NULL
"""
_DEMOTIONS = """
UPDATE main.users SET admin = 0 WHERE admin AND id IN (SELECT id FROM later.users WHERE NOT admin)
"""
_REVOKED_KEYS = "DELETE FROM main.club_keys WHERE id NOT IN (SELECT id FROM later.club_keys)"
_LOGINS_BY_LOST_KEYS = """
DELETE FROM main.logins WHERE key_id NOT NULL AND key_id NOT IN (SELECT id FROM main.club_keys)
"""
_UNKNOWN_ACCOUNT = "SELECT 1 FROM main.users WHERE id NOT IN (SELECT id FROM later.users)"


def carry_over(raw: sqlite3.Connection, replaced: Path) -> str | None:
    """Into the backup that `raw` has open. Returns why some of it may be missing, if it may."""
    if not replaced.exists():
        return "there was no database to replace"
    try:
        raw.execute("ATTACH ? AS later", (f"{replaced.as_uri()}?mode=rw",))
        raw.execute("BEGIN")
        gap = _carry_over(raw)
        raw.execute("COMMIT")
    except sqlite3.DatabaseError as error:
        raw.rollback()
        return f"the replaced database cannot be read ({error})"
    return gap


def _carry_over(raw: sqlite3.Connection) -> str | None:
    _require_sound(raw)
    if _as_of(raw, "later") < _as_of(raw, "main"):
        return "the replaced database is older than the backup"
    _list_bans_and_deletions(raw)
    if "admin" in _columns(raw, "main", "users"):
        raw.execute(_DEMOTIONS)
    # No account's row is ever removed, so a true successor has them all. Any other database may
    # have older passwords and logins than the backup.
    if raw.execute(_UNKNOWN_ACCOUNT).fetchone():
        return "the replaced database lacks some of the backup's accounts"
    raw.execute(_CHANGED_PASSWORDS)
    raw.execute(_CLAIMED_ACCOUNTS)
    _replace_logins(raw)
    if _columns(raw, "main", "club_keys"):
        raw.execute(_REVOKED_KEYS)
        raw.execute(_LOGINS_BY_LOST_KEYS)
    return "the replaced database was a backup too" if _secret(raw, "later", STAMP) == "" else None


def _list_bans_and_deletions(raw: sqlite3.Connection) -> None:
    own, waiting = _listed(raw, "main"), _listed(raw, "later")
    listed = CarriedOver(
        as_of=_as_of(raw, "later"),
        banned=own.banned | waiting.banned | _newly(raw, "banned"),
        deleted=own.deleted | waiting.deleted | _newly(raw, "deleted"),
    )
    store = "REPLACE INTO main.secrets (name, value) VALUES (?, ?)"
    raw.execute(store, (CARRIED_OVER, listed.model_dump_json()))


def _require_sound(raw: sqlite3.Connection) -> None:
    """Damage in other tables does not matter. In these, it could pass for a logout."""
    for table in _READ:
        if _columns(raw, "later", table):
            verdicts = raw.execute(f"PRAGMA later.integrity_check({table})").fetchall()
            if verdicts != [("ok",)]:
                raise sqlite3.DatabaseError(f"its table {table} is damaged")


def _replace_logins(raw: sqlite3.Connection) -> None:
    """Whole, and not just those that ended: an unban moves a guest's tokens to a new login."""
    raw.execute("DELETE FROM main.logins WHERE user_id IN (SELECT id FROM later.users)")
    for table, key, parent in (
        ("logins", "user_id", "users"),
        ("refresh_tokens", "login_id", "logins"),
    ):
        shared = ", ".join(_columns(raw, "main", table) & _columns(raw, "later", table))
        raw.execute(
            f"INSERT INTO main.{table} ({shared}) SELECT {shared} FROM later.{table}"
            f" WHERE {key} IN (SELECT id FROM main.{parent})"
        )


def _newly(raw: sqlite3.Connection, flag: str) -> set[str]:
    def flagged(schema: str) -> set[str]:
        if flag not in _columns(raw, schema, "users"):
            return set()
        return {id_ for (id_,) in raw.execute(f"SELECT id FROM {schema}.users WHERE {flag}")}

    return flagged("later") - flagged("main")


def _as_of(raw: sqlite3.Connection, schema: str) -> str:
    """The last moment whose changes it is known to have. Stored times sort as text."""
    has_nodes = _columns(raw, schema, "nodes")
    beats = raw.execute(f"SELECT seen_at FROM {schema}.nodes") if has_nodes else ()
    return max([_listed(raw, schema).as_of, *(seen_at for (seen_at,) in beats)])


def _listed(raw: sqlite3.Connection, schema: str) -> CarriedOver:
    """What an earlier restore listed, if no server has started since."""
    return CarriedOver.model_validate_json(_secret(raw, schema, CARRIED_OVER) or "{}")


def _secret(raw: sqlite3.Connection, schema: str, name: str) -> str | None:
    row = raw.execute(f"SELECT value FROM {schema}.secrets WHERE name = ?", (name,)).fetchone()
    return row[0] if row else None


def _columns(raw: sqlite3.Connection, schema: str, table: str) -> set[str]:
    return {name for _, name, *_ in raw.execute(f"PRAGMA {schema}.table_info({table})")}
