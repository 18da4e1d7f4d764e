"""A finished game as it stood after each move.

A page is replayed from the nearest bookmark, so reading a whole game costs its length once.
"""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import replace
from typing import NamedTuple

from pydantic_core import to_json

from dicehall.engine.position import Position
from dicehall.engine.record import Checkpoint, Fault, RecordedMove, positions_after
from domain.games.analysis import records
from domain.games.game import Clock, Game
from domain.players.caller import Caller
from domain.workers import analysis
from domain.workers.fair_pool import FairPool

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

    async def from_move(self, caller: Caller, game: Game, first: int) -> AsyncGenerator[Game]:
        """It lets others run between moves. Hold the caller's long slot."""
        start = _Bookmark(Checkpoint(records.first_position(game, "replay")))
        if first < game.move:
            at, event = await self._near(caller, game, start, first)
            async with aclosing(records.moves_after(caller.hall.db, game, event)) as logged:
                async for event, move in logged:
                    before, at = at, _after(game, at, move)
                    if at.move % _SPACING == 0:
                        self._keep(game, _Bookmark(at, event))
                    if before.move >= first:
                        yield _as_it_stood(game, before.position, before.move, event - 1)
                    await asyncio.sleep(0)
        if first <= game.move:
            yield game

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
            async for event, move in logged:
                events[move.move] = event
                moves.append(to_json(move))
                if move.move == last:
                    break
        arguments = (mark.checkpoint, b"[%b]" % b",".join(moves), game.dice, _SPACING)
        found = await self._pool.run(
            caller.user_id, analysis.checkpoints, game.setup.kind, *arguments
        )
        if isinstance(found, Fault):
            raise records.unreplayable(game, found)
        marks = [_Bookmark(checkpoint, events[checkpoint.move]) for checkpoint in found]
        for each in marks:
            self._keep(game, each)
        return marks[-1]

    def _keep(self, game: Game, mark: _Bookmark) -> None:
        self._bookmarks[_key(game, mark.checkpoint.move)] = mark
        if len(self._bookmarks) > _MOST_BOOKMARKS:
            self._bookmarks.popitem(last=False)


def _key(game: Game, move: int) -> tuple[object, ...]:
    """With the time, as after a restore the same game can be played to another end."""
    return game.id, game.finished_at, move


def _after(game: Game, before: Checkpoint, move: RecordedMove) -> Checkpoint:
    try:
        (position,) = positions_after(game.setup.kind, before, [move], game.dice)
    except Fault as fault:
        raise records.unreplayable(game, fault) from None
    return Checkpoint(position, move.move, move.client_seed)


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
