"""What a use case is given: one open transaction and the time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, Protocol, TypeVar

from sqlalchemy import Connection
from sqlmodel import Session

from domain.storage.query import Compiled, Query, Row

Clock = Callable[[], datetime]
Fetched = Sequence[Iterable[Any]]
T = TypeVar("T")

# Transactions are begun and ended on the driver, where SQLite can share one between many use
# cases. These options stop SQLAlchemy from ending them, and keep secrets out of its errors.
ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "hide_parameters": True,
}


def system_clock() -> datetime:
    return datetime.now(UTC)


class Link(Protocol):
    """One connection to the database, both through SQLAlchemy and raw."""

    @property
    def connection(self) -> Connection: ...

    def fetch(self, statement: Compiled, arguments: Sequence[Any]) -> Fetched: ...

    def fetch_later(
        self, statement: Compiled, arguments: Sequence[Any], deliver: Callable[[Fetched], None]
    ) -> None:
        """May be held back until the next statement that takes no lock, or `flush`."""

    def write(self, statement: Compiled, rows: Sequence[Sequence[Any]]) -> None:
        """May be held back until the next `fetch` or `flush`."""

    def flush(self) -> None: ...


class Transaction:
    __slots__ = ("_dialect", "_link", "_session", "now", "topics")

    def __init__(self, link: Link, clock: Clock) -> None:
        self._link = link
        self._dialect = link.connection.dialect
        self._session: Session | None = None
        self.now = clock
        self.topics: set[str] = set()

    @property
    def session(self) -> Session:
        """For work off the move path. It is flushed when the use case returns; never commit it."""
        self._link.flush()
        if self._session is None:
            self._session = Session(self._link.connection)
        return self._session

    def all(self, query: Query, /, **values: Any) -> list[Row]:
        compiled = query.compiled(self._dialect)
        fetched = self._link.fetch(compiled, compiled.arguments(values))
        return [compiled.row(row) for row in fetched]

    def first(self, query: Query, /, **values: Any) -> Row | None:
        rows = self.all(query, **values)
        return rows[0] if rows else None

    def first_later(
        self, query: Query, check: Callable[[Row | None], None] | None = None, /, **values: Any
    ) -> Callable[[], Row | None]:
        """Ask now and collect later, so that the read can share a round trip with the next one.

        It sees none of our later writes, and all that was committed before any lock that we take
        straight after asking. `check` gets the row before we can do more than take such locks.
        """
        compiled = query.compiled(self._dialect)
        answer: list[Row | None] = []

        def deliver(rows: Fetched) -> None:
            answer.append(compiled.row(rows[0]) if rows else None)
            if check:
                check(answer[0])

        def collect() -> Row | None:
            if not answer:
                self._link.flush()
            return answer[0]

        self._link.fetch_later(compiled, compiled.arguments(values), deliver)
        return collect

    def run(self, query: Query, /, **values: Any) -> None:
        self.run_each(query, [values])

    def run_each(self, query: Query, rows: Iterable[Mapping[str, Any]]) -> None:
        compiled = query.compiled(self._dialect)
        if arguments := [compiled.arguments(values) for values in rows]:
            self._link.write(compiled, arguments)

    def announce(self, topic: str) -> None:
        """Wake whoever watches this game or login, in any process, after the commit."""
        self.topics.add(topic)

    def perform(self, work: Callable[["Transaction"], T]) -> T:
        try:
            result = work(self)
            self._link.flush()
            if self._session is not None:
                self._session.flush()
            return result
        finally:
            if self._session is not None:
                self._session.close()
