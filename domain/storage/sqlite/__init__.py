"""SQLite: one file, with no server to run."""

from domain.storage.sqlite.database import SqliteDatabase

__all__ = ["SqliteDatabase"]
