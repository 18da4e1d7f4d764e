"""The base class that gives a game easier and stronger bots."""

from collections.abc import Callable

from dicehall.kit.game import BaseGame
from dicehall.kit.parts import Action


class Levels(BaseGame):
    """A base class to add to a game that has an easier or a stronger bot than its `bot`.

    Like `bot`, each is given only what `seen_by` leaves. `chance()` returns a new number from 0 up
    to 1, which no player can foresee, and is the only chance that they may use.

    Example:
        class GentlePig(Pig, Levels):
            def easy_bot(self, seat, chance):
                return Hold() if self.turn_total and chance() < 0.5 else Roll()
    """

    def easy_bot(self, seat: int, chance: Callable[[], float]) -> Action | None:
        raise NotImplementedError

    def best_bot(self, seat: int, chance: Callable[[], float]) -> Action | None:
        """Asked only where the game has no values to choose by, and has not been trained."""
        raise NotImplementedError
