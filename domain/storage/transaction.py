"""What a use case is given: one open transaction and the time."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple, Protocol, TypeVar

from sqlalchemy import Connection

from domain.errors import NotFound, OutOfScope
from domain.runtime.messages import Message
from domain.storage.cache import RowCache
from domain.storage.query import Compiled, Query
from domain.storage.session import SharedSession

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
    """One connection to the database, both through SQLAlchemy and raw.

    Whatever it holds back takes effect in order with the statements of `connection`.
    """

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


class ClubScope(NamedTuple):
    """The one club that a caller reaches: as a member with a `play` token, or with its key."""

    club_id: str
    key_id: str | None = None

    def require(self, club_id: str | None) -> None:
        if club_id != self.club_id:
            # A key has no account, which might be able to see more.
            raise NotFound("This key's club has no such thing.") if self.key_id else OutOfScope()


class Transaction:
    """Its session and its queries may be mixed freely: each sees what the other has done."""

    __slots__ = ("_dialect", "_link", "_session", "cache", "club_scope", "messages", "now")

    def __init__(self, link: Link, clock: Clock, cache: RowCache | None = None) -> None:
        self._link, self.cache = link, cache
        self._dialect = link.connection.dialect
        self._session: SharedSession | None = None
        self.now = clock
        self.club_scope: ClubScope | None = None
        self.messages: list[Message] = []

    @property
    def session(self) -> SharedSession:
        """For work off the move path. It is flushed when the use case returns; never commit it."""
        if self._session is None:
            self._session = SharedSession(self._link.connection)
        return self._session

    def all(self, query: Query[T], /, **values: Any) -> list[T]:
        compiled, arguments = self._ready(query).bound(values)
        return [compiled.row(row) for row in self._link.fetch(compiled, arguments)]

    def first(self, query: Query[T], /, **values: Any) -> T | None:
        rows = self.all(query, **values)
        return rows[0] if rows else None

    def first_later(
        self, query: Query[T], check: Callable[[T | None], None] | None = None, /, **values: Any
    ) -> Callable[[], T | None]:
        """Ask now and collect later, so that the read can share a round trip with the next one.

        It sees none of our later writes, and all that was committed before any lock that we take
        straight after asking. `check` gets the row before we can do more than take such locks.
        """
        compiled, arguments = self._ready(query).bound(values)
        answer: list[T | None] = []

        def deliver(rows: Fetched) -> None:
            answer.append(compiled.row(rows[0]) if rows else None)
            if check:
                check(answer[0])

        def collect() -> T | None:
            if not answer:
                self._link.flush()
            return answer[0]

        self._link.fetch_later(compiled, arguments, deliver)
        return collect

    def run(self, query: Query[object], /, **values: Any) -> None:
        compiled, arguments = self._ready(query).bound(values)
        self._link.write(compiled, [arguments])

    def run_each(self, query: Query[object], rows: Iterable[Mapping[str, Any]]) -> None:
        if query.compiled(self._dialect).expands:
            for values in rows:
                self.run(query, **values)
        elif rows := list(rows):
            compiled = self._ready(query)
            self._link.write(compiled, [compiled.arguments(values) for values in rows])

    def announce(self, message: Message) -> None:
        """It reaches its subscribers, in any process, after the commit."""
        self.messages.append(message)

    def perform(self, work: Callable[["Transaction"], T]) -> T:
        try:
            result = work(self)
            if self._session is not None:
                self._session.finish()
            self._link.flush()
            return result
        finally:
            if self._session is not None:
                self._session.close()

    def _ready(self, query: Query[object]) -> Compiled:
        compiled = query.compiled(self._dialect)
        if self._session is not None:
            self._session.make_way_for(compiled)
        return compiled
