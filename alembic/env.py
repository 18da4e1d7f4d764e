"""Run by `dicehall migrate`, which passes its connection, and by `alembic revision`."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import Connection, TypeDecorator, create_engine

from domain.storage.tables import GameRow


def render_plain_types(kind: str, item: Any, _: object) -> str | Literal[False]:
    """Keeps migrations free of SQLModel's own column types, which may change under them."""
    if kind == "type" and isinstance(item, TypeDecorator):
        return f"sa.{item.impl_instance!r}"
    return False


def run(connection: Connection) -> None:
    context.configure(
        connection=connection,
        target_metadata=GameRow.metadata,
        render_as_batch=True,
        render_item=render_plain_types,
    )
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    url = context.get_x_argument(as_dictionary=True).get("url", "sqlite:///dicehall.db")
    with create_engine(url).connect() as own:
        run(own)
