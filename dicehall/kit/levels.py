"""The base class that gives a game easier and stronger bots."""

from collections.abc import Callable

from dicehall.kit.game import BaseGame
from dicehall.kit.parts import Action


class Levels(BaseGame):
    """Add it to a game's bases, and define either bot or both. `bot` plays the other levels.

    Like `bot`, each is given only what `seen_by` leaves. `chance()` returns a new number from 0 up
    to 1, which no player can foresee, and is the only chance that they may use.
    """

    def easy_bot(self, seat: int, chance: Callable[[], float]) -> Action | None:
        raise NotImplementedError

    def best_bot(self, seat: int, chance: Callable[[], float]) -> Action | None:
        """Asked only where the game has no values to choose by."""
        raise NotImplementedError
