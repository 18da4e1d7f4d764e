"""Repeating the result of a request to a game, for its idempotency key."""

from collections.abc import Callable
from typing import NamedTuple

from domain.games import access
from domain.games.game import Game
from domain.games.log import events
from domain.games.log.batches import LoggedEvent
from domain.players.request_keys import KeyedRequest, Outcome


class GameChange(NamedTuple):
    """A game as it is now, and the events that one request added to it."""

    game: Game
    events: list[LoggedEvent]


class Receipt(KeyedRequest):
    repeated = False

    def once(self, act: Callable[[], GameChange]) -> GameChange:
        """Do `act`, or repeat its first result."""
        if kept := self.earlier():
            self.repeated = True
            # Its creator may have left it since.
            game = access.read(self._tx, self._user_id, kept.id)
            return GameChange(
                game, events.between(self._tx, game, kept.first_event, kept.last_event)
            )
        game, logged = result = act()
        first = logged[0].seq if logged else game.last_event + 1
        self.keep(Outcome(game.id, first, game.last_event))
        return result
