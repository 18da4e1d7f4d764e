"""A finished game as it stood after each move.

A page is replayed from the nearest bookmark, so reading a whole game costs its length once.
"""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from dicehall.engine import log_check
from dicehall.engine.position import Position
from dicehall.engine.record import Checkpoint, Fault
from domain.games.analysis import records
from domain.games.game import Clock, Game
from domain.kinds.registry import CLASSICS, fingerprint_of
from domain.players.caller import Caller
from domain.workers import analysis
from domain.workers.fair_pool import FairPool

T = TypeVar("T")

# In moves: between bookmarks, and in one call of a worker.
_SPACING = 100
_MOVES_A_CALL = 10 * _SPACING
_MOST_BOOKMARKS = 1024


class _Bookmark(NamedTuple):
    checkpoint: Checkpoint
    # The `seq` of its move's own event.
    event: int = 0


class Replays:
    def __init__(self, pool: FairPool) -> None:
        self._pool = pool
        self._bookmarks: OrderedDict[tuple[object, ...], _Bookmark] = OrderedDict()
        # Games that have been replayed to their ends, each with the fault that was found.
        self._checked: OrderedDict[tuple[object, ...], Fault | None] = OrderedDict()

    async def from_move(self, caller: Caller, game: Game, first: int) -> AsyncGenerator[Game]:
        """It lets others run between moves. Hold the caller's long slot."""
        start = records.first_position(game, "replay")
        # Other rules may show what never happened long before an event gives them away.
        if game.rules_fingerprint != fingerprint_of(game.setup.kind):
            await self.require_fit(caller, game, start)
        if first < game.move:
            with records.refusing_faults(game):
                async with aclosing(self._walk(caller, game, start, first)) as steps:
                    async for before, last_event in steps:
                        yield _as_it_stood(game, before.position, before.move, last_event)
        if first <= game.move:
            yield game

    async def require_fit(self, caller: Caller, game: Game, start: Position) -> None:
        """Refuse a kit game unless the loaded rules give its whole log. Hold the long slot."""
        if game.setup.kind in CLASSICS:
            return
        if (key := _key(game, game.move)) not in self._checked:
            try:
                async for _ in self._walk(caller, game, start, game.move):
                    pass
            except Fault as fault:
                _remember(self._checked, key, Fault(*fault.args))
            else:
                _remember(self._checked, key, None)
        if found := self._checked[key]:
            raise records.unreplayable(game, found)

    async def _walk(
        self, caller: Caller, game: Game, start: Position, first: int
    ) -> AsyncGenerator[tuple[Checkpoint, int]]:
        """Yield the game before each move after `first`, with its last `seq`. Raises Fault."""
        kind = game.setup.kind
        at, event = await self._near(caller, game, _Bookmark(Checkpoint(start)), first)
        async with aclosing(records.moves_after(caller.hall.db, game, event)) as logged:
            async for move in logged:
                (position,) = log_check.positions_after(kind, at, [move], game.dice)
                before, at = at, Checkpoint(position, move.recorded.move, move.recorded.client_seed)
                if at.move % _SPACING == 0:
                    self._keep(game, _Bookmark(at, move.seq))
                if before.move >= first:
                    yield before, move.seq - 1
                await asyncio.sleep(0)
        if kind not in CLASSICS:
            _check_ending(game, at.position)

    async def _near(self, caller: Caller, game: Game, start: _Bookmark, move: int) -> _Bookmark:
        """A bookmark shortly before that move. A worker replays any long way to it."""
        wanted = move - move % _SPACING
        kept = (self._bookmarks.get(_key(game, n)) for n in range(wanted, 0, -_SPACING))
        mark = next(filter(None, kept), start)
        while wanted - mark.checkpoint.move > _SPACING:
            last = min(wanted, mark.checkpoint.move + _MOVES_A_CALL)
            mark = await self._skip(caller, game, mark, last)
        return mark

    async def _skip(self, caller: Caller, game: Game, mark: _Bookmark, last: int) -> _Bookmark:
        events, moves = {}, []
        async with aclosing(records.moves_after(caller.hall.db, game, mark.event)) as logged:
            async for move in logged:
                events[move.recorded.move] = move.seq
                moves.append(to_json(move))
                if move.recorded.move == last:
                    break
        arguments = (mark.checkpoint, b"[%b]" % b",".join(moves), game.dice, _SPACING)
        found = await self._pool.run(
            caller.user_id, analysis.checkpoints, game.setup.kind, *arguments
        )
        if isinstance(found, Fault):
            raise found
        marks = [_Bookmark(checkpoint, events[checkpoint.move]) for checkpoint in found]
        for each in marks:
            self._keep(game, each)
        return marks[-1]

    def _keep(self, game: Game, mark: _Bookmark) -> None:
        _remember(self._bookmarks, _key(game, mark.checkpoint.move), mark)


def _key(game: Game, move: int) -> tuple[object, ...]:
    """With the time, as after a restore the same game can be played to another end."""
    return game.id, game.finished_at, move


def _check_ending(game: Game, replayed: Position) -> None:
    assert game.position
    log_check.check_state(replayed, game.setup.rules, game.position.stored())
    with log_check.failures_as_faults():
        if replayed.winner_seats != game.position.winner_seats:
            raise Fault("they give it other winners")


def _remember(cache: OrderedDict[tuple[object, ...], T], key: tuple[object, ...], value: T) -> None:
    cache[key] = value
    if len(cache) > _MOST_BOOKMARKS:
        cache.popitem(last=False)


def _as_it_stood(game: Game, position: Position, move: int, last_event: int) -> Game:
    """Deadlines and missed turns are left out."""
    return replace(
        game,
        status="active",
        position=position,
        move=move,
        last_event=last_event,
        members=[replace(member, timeouts=0) for member in game.members],
        clocks=dict.fromkeys(position.to_move, Clock(None, move)),
        finished_at=None,
        rematch_id=None,
        withheld_seats=(),
    )
