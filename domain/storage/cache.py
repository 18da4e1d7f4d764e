"""What a move would otherwise read again: its login, and the game as the last move left it."""

from typing import Any, NamedTuple

# By table, the column that holds the id under which a change to its rows is noticed.
WATCHED = {
    "games": "id",
    "members": "game_id",
    "users": "id",
    "presence": "user_id",
    "logins": "id",
}

_MOST_CHANGES = 50_000


class _Entry(NamedTuple):
    value: Any
    sources: tuple[str, ...]
    # How many changes had been noted when it was kept.
    as_of: int


class RowCache:
    """Values made from the rows of `WATCHED` tables, each kept until one of its rows changes.

    Only a connection that sees every change can have one: SQLite's writer.
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self._entries: dict[str, _Entry] = {}
        self._changed_at: dict[str, int] = {}
        self._changes = 0

    def get(self, id_: str) -> Any:
        """None unless it was kept, and none of its rows has changed since."""
        entry = self._entries.get(id_)
        if entry is None:
            return None
        for source in entry.sources:
            if self._changed_at.get(source, 0) > entry.as_of:
                return None
        return entry.value

    def take(self, id_: str) -> Any:
        """As `get`, for a value that the caller may change."""
        value = self.get(id_)
        self._entries.pop(id_, None)
        return value

    def keep(self, id_: str, value: object, *other_sources: str) -> None:
        """It was made from the rows with this id, and with those others."""
        self._entries[id_] = _Entry(value, (id_, *other_sources), self._changes)
        if len(self._entries) > self.size:
            del self._entries[next(iter(self._entries))]

    def note_change(self, id_: str) -> None:
        if len(self._changed_at) >= _MOST_CHANGES:
            self.clear()
        self._changes += 1
        self._changed_at[id_] = self._changes

    def clear(self) -> None:
        self._entries.clear()
        self._changed_at.clear()
