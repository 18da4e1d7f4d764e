"""Working out an account's career and board entries again, from its ranked games."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime

from dicehall.engine.kind import Kind
from domain.runtime.pacing import Pacer
from domain.standings import history, leaderboards, leagues
from domain.standings.history import RankedGame
from domain.standings.leaderboards import Entry, Place
from domain.standings.progress import Career
from domain.storage.database import Database

# About a millisecond's work.
_GAMES_PER_SLICE = 50
_PACER = Pacer()


@dataclass
class Recount:
    """What an account's games of one kind add up to, for those that finished by `until`."""

    kind: Kind
    until: datetime | None = None
    # The game that it counts as having taken a voided game's place in the league.
    heir_id: str | None = None
    career: Career = field(default_factory=Career)
    entries: dict[Place, Entry] = field(default_factory=dict)

    def plus(self, results: Iterable[RankedGame]) -> "Recount":
        """Return a copy with these later games counted too, in the order that they finished."""
        copy = Recount(self.kind, self.until, self.heir_id, self.career, dict(self.entries))
        copy._count(results)
        return copy

    def _count(self, results: Iterable[RankedGame]) -> None:
        kind, entries = self.kind, self.entries
        for it in results:
            self.career = self.career.after_game(won=it.won, score=it.score, private=it.private)
            for place in history.places_of(kind, it):
                old = entries[place].value if place in entries else None
                if (value := leaderboards.combine(kind, place.board, old, it.points(kind))) != old:
                    entries[place] = Entry(value, it.finished_at)


async def recount_without(db: Database, kind: Kind, user_id: str, game_id: str) -> Recount:
    """Return the recount as it will be once that game is void. It only reads, and in slices."""
    results: dict[str, RankedGame] = {}
    until, last_id = db.clock(), ""
    while True:
        began = time.thread_time()
        page = await db.read_small(history.page, user_id, kind.name, last_id, _GAMES_PER_SLICE)
        if not page:
            break
        results |= {it.game_id: it for it in page if it.finished_at <= until}
        last_id = page[-1].game_id
        await _PACER.rest_after(time.thread_time() - began)

    recount = Recount(kind, until)
    if (voided := results.pop(game_id, None)) and voided.in_league:
        waiting = await db.read(leagues.beyond_limit, user_id, kind.name, voided.started_at)
        recount.heir_id = next(iter(waiting), None)
    if heir := results.get(recount.heir_id or ""):
        results[heir.game_id] = heir._replace(in_league=True)
    in_order = sorted(results.values(), key=lambda it: it.finished_at)
    for first in range(0, len(in_order), _GAMES_PER_SLICE):
        began = time.thread_time()
        recount._count(in_order[first : first + _GAMES_PER_SLICE])
        await _PACER.rest_after(time.thread_time() - began)
    return recount
