"""Keeping the writer's cache true, whoever writes and however."""

from domain.storage.cache import WATCHED, RowCache
from domain.storage.sqlite.link import SqliteLink

# Two logins and a game for each of a thousand tables, in about 5 MB.
_SIZE = 3000
_ROW_OF = {"INSERT": "NEW", "UPDATE": "OLD", "DELETE": "OLD"}


class WriterCache(RowCache):
    """Triggers tell it of our own writes. Any commit by another connection empties it."""

    def __init__(self, writer: SqliteLink) -> None:
        super().__init__(_SIZE)
        self._writer, self._data_version = writer, None
        writer.raw.create_function("note_change", 1, self.note_change)
        for table, column in WATCHED.items():
            for change, row in _ROW_OF.items():
                writer.execute(
                    f"CREATE TEMP TRIGGER {table}_{change} AFTER {change} ON main.{table} "
                    f"BEGIN SELECT note_change({row}.{column}); END"
                )

    def heed_other_writers(self) -> None:
        """Call it once the write lock is held."""
        [(version,)] = self._writer.raw.execute("PRAGMA data_version").fetchall()
        if version != self._data_version:
            self._data_version = version
            self.clear()
