"""Finds a transaction that could deadlock on PostgreSQL, without waiting for one that does."""

from contextlib import contextmanager
from contextvars import ContextVar
from unittest.mock import patch

from sqlalchemy import event
from sqlmodel import SQLModel

from domain.storage.query import takes_lock
from domain.storage.session import SharedSession
from domain.storage.transaction import Transaction

# Within a table, by primary key.
ORDER = ("locks", "games", "tournaments", "users", "clubs", "logins", "reports")

_locks = ContextVar("locks")


class _Locks:
    """Those of one transaction."""

    def __init__(self, faults):
        self.held, self.own, self._faults = set(), set(), faults

    def take(self, statement, keys):
        table = statement.columns_clause_froms[0].name
        waits = not statement._for_update_arg.skip_locked
        for key in keys:
            lock = (ORDER.index(table), key)
            if (table, key) in self.own or lock in self.held:
                continue
            if waits and self.held and lock < (last := max(self.held)):
                self._faults.append(f"a row of {table} was locked after one of {ORDER[last[0]]}")
            self.held.add(lock)


def _key_of(value):
    return value.id if isinstance(value, SQLModel) else value


def _note_locking_select(execution):
    if not (execution.is_select and takes_lock(execution.statement)):
        return None
    result = execution.invoke_statement().freeze()
    _locks.get().take(execution.statement, [_key_of(row[0]) for row in result()])
    return result()


def _note_insert(session, row):
    """Nobody else can see a new row, so nobody can be holding it."""
    _locks.get().own.add((row.__tablename__, getattr(row, "id", None)))


@contextmanager
def lock_order_faults():
    """Collects each lock that is taken out of order, on either database."""
    faults, perform, fetch_all = [], Transaction.perform, Transaction.all

    def watched_perform(tx, work):
        _locks.set(_Locks(faults))
        return perform(tx, work)

    def watched_all(tx, query, /, **values):
        rows = fetch_all(tx, query, **values)
        if rows and tx._ready(query).locks:
            _locks.get().take(query._statement, values.values())
        return rows

    listeners = {"do_orm_execute": _note_locking_select, "pending_to_persistent": _note_insert}
    for name, listener in listeners.items():
        event.listen(SharedSession, name, listener)
    try:
        with patch.multiple(Transaction, perform=watched_perform, all=watched_all):
            yield faults
    finally:
        for name, listener in listeners.items():
            event.remove(SharedSession, name, listener)
