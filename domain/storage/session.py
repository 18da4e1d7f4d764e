"""A session that shares its transaction with statements that run on the driver."""

from sqlalchemy import event
from sqlalchemy.orm import ORMExecuteState
from sqlmodel import Session

from domain.storage.query import Compiled, takes_lock


class SharedSession(Session):
    def make_way_for(self, statement: Compiled) -> None:
        """Let it see our changes, and read again, when next used, the rows that it may change."""
        self.flush()
        if not statement.only_reads:
            for state in self.identity_map.all_states():
                if statement.outdates(state.class_.__tablename__) and (row := state.object):
                    self.expire(row)

    def finish(self) -> None:
        """Write our changes, and make whole the rows that the use case may be returning."""
        self.flush()
        for state in self.identity_map.all_states():
            if state.expired:
                self.get(state.class_, state.identity)


@event.listens_for(SharedSession, "do_orm_execute")
def _reload_when_locking(execution: ORMExecuteState) -> None:
    """Left to itself, a session would keep a row's values from before it waited for the lock."""
    if execution.is_select and execution.session.identity_map and takes_lock(execution.statement):
        execution.update_execution_options(populate_existing=True)
