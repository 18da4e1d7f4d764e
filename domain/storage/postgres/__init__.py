"""PostgreSQL: for several nodes."""

from domain.storage.postgres.database import PostgresDatabase

__all__ = ["PostgresDatabase"]
