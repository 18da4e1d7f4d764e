"""Statements over the SQLModel tables that are compiled once and run on the driver itself.

Going through SQLAlchemy for every execution would cost a move several times what its SQL does.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from datetime import UTC, datetime
from functools import cache, partial
from operator import itemgetter
from typing import Any, Generic, cast

from pydantic import BaseModel
from sqlalchemy import (
    ClauseElement,
    CompoundSelect,
    Dialect,
    Float,
    Insert,
    Select,
    Table,
    UpdateBase,
    bindparam,
    select,
    update,
)
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql import visitors
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.types import TypeEngine
from sqlmodel import SQLModel
from sqlmodel.sql.sqltypes import UTCDateTime
from typing_extensions import TypeVar

R = TypeVar("R", default=None, covariant=True)
Model = TypeVar("Model", bound=SQLModel)


def takes_lock(statement: object) -> bool:
    """Whether it, or any part of it, was built `with_for_update` of any strength."""
    return isinstance(statement, ClauseElement) and any(
        isinstance(part, Select) and part._for_update_arg is not None
        for part in visitors.iterate(statement)
    )


def _reader(kind: TypeEngine[Any], dialect: Dialect) -> Callable[[Any], Any] | None:
    if isinstance(kind, Float):
        # Both drivers give a float, and asyncpg's dialect would want the type of a live result.
        return None
    if not isinstance(kind, UTCDateTime):
        return kind.dialect_impl(dialect).result_processor(dialect, None)
    # SQLModel's own takes three steps, and a tenth of a board page's time. asyncpg needs none.
    return (lambda text: datetime.fromisoformat(text + "Z")) if dialect.name == "sqlite" else None


def _writer(kind: TypeEngine[Any], dialect: Dialect) -> Callable[[Any], Any] | None:
    if isinstance(kind, UTCDateTime) and dialect.name == "sqlite":
        return _as_sqlite_text
    return kind.dialect_impl(dialect).bind_processor(dialect)


def _as_sqlite_text(moment: datetime) -> str:
    """What SQLAlchemy would write, but sooner."""
    return moment.astimezone(UTC).isoformat(" ", "microseconds").removesuffix("+00:00")


def _builder(columns: list[str], into: Any) -> Callable[[list[Any]], Any]:
    """What makes a row of the fetched values. A named tuple must have just these columns."""
    if into is None:
        if columns:
            raise TypeError(f"A Query that returns {columns} needs `into`")
        return tuple
    if issubclass(into, BaseModel):
        return lambda values: into(**dict(zip(columns, values, strict=True)))
    if hasattr(into, "__dataclass_fields__"):
        by_position = itemgetter(*map(columns.index, vars(into)["__match_args__"]))
        return lambda values: into(*by_position(values))
    fields = getattr(into, "_fields", None)
    if fields is None and len(columns) == 1:
        return itemgetter(0)
    if sorted(fields or ()) != sorted(columns):
        raise TypeError(f"{into.__name__} must have exactly the fields {columns}")
    if fields == tuple(columns):
        return partial(tuple.__new__, into)
    in_order = itemgetter(*map(columns.index, into._fields))
    return lambda values: tuple.__new__(into, in_order(values))


class Compiled:
    """One database's SQL for a statement, with the conversions that its columns need."""

    def __init__(self, statement: ClauseElement, dialect: Dialect, into: Any = None) -> None:
        compiler = statement.compile(dialect=dialect)
        assert isinstance(compiler, SQLCompiler)
        self.sql = compiler.string
        self.table = statement.table.description if isinstance(statement, UpdateBase) else None
        selects = isinstance(statement, Select | CompoundSelect)
        self.locks = selects and takes_lock(statement)
        self.only_reads = selects and not self.locks
        self.only_inserts = isinstance(statement, Insert) and statement._post_values_clause is None
        self.parameters = compiler.positiontup or []
        # The SQL for an `IN` depends on the length of its list, so it is finished at each call.
        self.expands = bool(compiler.post_compile_params or compiler.literal_execute_params)
        self._compiler = compiler
        self._tables = {
            part.name for part in visitors.iterate(statement) if isinstance(part, Table)
        }
        binds = [compiler.binds[name] for name in self.parameters]
        self._constants = {
            name: bind.value
            for name, bind in zip(self.parameters, binds, strict=True)
            if not bind.required
        }
        self._writers_by_name = {
            name: writer
            for bind, name in compiler.bind_names.items()
            if (writer := _writer(bind.type, dialect))
        }
        self._writers = self._by_position(self._writers_by_name)
        columns = getattr(statement, "exported_columns", {})
        self._columns: list[str] = list(columns.keys())
        self.returns_rows = bool(self._columns)
        self._readers = [
            (place, reader)
            for place, column in enumerate(columns.values())
            if (reader := _reader(column.type, dialect))
        ]
        self._build = _builder(self._columns, into)

    def bound(self, values: Mapping[str, Any]) -> tuple["Compiled", list[Any]]:
        """The statement to run for these values, and its arguments."""
        if not self.expands:
            return self, self.arguments(values)
        state = self._compiler.construct_expanded_state(values)
        expanded = copy(self)
        expanded.sql, expanded.parameters = state.statement, list(state.positiontup or ())
        expanded._writers = expanded._by_position({**self._writers_by_name, **state.processors})
        return expanded, expanded.arguments(state.parameters)

    def outdates(self, table: str) -> bool:
        """Whether rows of `table` that were read before this ran may differ after it."""
        if self.only_reads or self.only_inserts:
            return False
        return table in self._tables or not self._tables

    def _by_position(self, writers: Mapping[str, Any]) -> list[tuple[int, Callable[[Any], Any]]]:
        return [(n, writers[name]) for n, name in enumerate(self.parameters) if name in writers]

    def arguments(self, values: Mapping[str, Any]) -> list[Any]:
        if self._constants:
            values = {**self._constants, **values}
        arguments = [values[name] for name in self.parameters]
        for index, write in self._writers:
            if (value := arguments[index]) is not None:
                arguments[index] = write(value)
        return arguments

    def row(self, fetched: Iterable[Any]) -> Any:
        values = list(fetched)
        for place, read in self._readers:
            if (value := values[place]) is not None:
                values[place] = read(value)
        return self._build(values)


class Query(Generic[R]):
    """A statement, or a function that builds it for a dialect. Define each at module level.

    Rows come as `into`: a named tuple, dataclass or `Reply` with its columns, or one column's type.

        Query(select(UserRow.id, UserRow.banned), into=Standing)
        Query(select(UserRow.id), into=str)
    """

    def __init__(
        self,
        statement: ClauseElement | Callable[[Dialect], ClauseElement],
        into: type[R] | None = None,
    ) -> None:
        self._statement, self._into = statement, into
        self._compiled: dict[str, Compiled] = {}

    def compiled(self, dialect: Dialect) -> Compiled:
        compiled = self._compiled.get(dialect.name)
        if compiled is None:
            source = self._statement
            statement = source if isinstance(source, ClauseElement) else source(dialect)
            compiled = self._compiled[dialect.name] = Compiled(statement, dialect, self._into)
        return compiled


def table_of(model: type[SQLModel]) -> Table:
    return SQLModel.metadata.tables[str(model.__tablename__)]


@cache
def named_tuple_of(table: Table) -> Any:
    return namedtuple(table.name, table.columns.keys())


def columns_of(model: type[Model]) -> type[Model]:
    """As `into` for a whole row: it reads as the model does, at the cost of a named tuple."""
    return cast(type[Model], named_tuple_of(table_of(model)))


def select_fields(model: type[SQLModel], into: type[tuple[Any, ...]]) -> Select[Any]:
    """Select the columns that a named tuple has, so that they are listed only there."""
    fields: tuple[str, ...] = vars(into)["_fields"]
    return select(*(getattr(model, name) for name in fields))


def _parameters(names: Iterable[str]) -> dict[str, Any]:
    return {name: bindparam(name) for name in names}


def _insert(table: Table, dialect: Dialect) -> sqlite.Insert | postgresql.Insert:
    insert = sqlite.insert(table) if dialect.name == "sqlite" else postgresql.insert(table)
    return insert.values(_parameters(table.columns.keys()))


def insert_row(model: type[SQLModel]) -> Query:
    return Query(lambda dialect: _insert(table_of(model), dialect))


def insert_if_absent(model: type[SQLModel]) -> Query:
    return Query(lambda dialect: _insert(table_of(model), dialect).on_conflict_do_nothing())


def upsert_row(model: type[SQLModel], *, adding: bool = False) -> Query:
    """Insert a row; if its key exists, replace the other columns, or add to them."""
    table = table_of(model)

    def build(dialect: Dialect) -> ClauseElement:
        insert = _insert(table, dialect)
        changes = {
            column.name: column + new if adding else new
            for column, new in zip(table.columns, insert.excluded, strict=True)
            if not column.primary_key
        }
        return insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes)

    return Query(build)


def update_row(model: type[SQLModel], columns: Sequence[str]) -> Query:
    """Set `columns` in the row whose `id` is the parameter `row_id`."""
    table = table_of(model)
    return Query(
        update(table).where(table.c.id == bindparam("row_id")).values(_parameters(columns))
    )
