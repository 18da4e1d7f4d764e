"""Yacht's values and bots. They hold for its own rules only, so a variant extends `yacht.Yacht`."""

from collections.abc import Callable
from typing import ClassVar

import dicehall
from dicehall.games import yacht
from dicehall.games._yacht_means import between_turns, bits_of, of_hand, of_rolling, of_scoring
from dicehall.games.yacht import ALL_DICE, Roll, Score, points

# The easy bot is content with this many points.
_ENOUGH = 25


class Yacht(yacht.Yacht, dicehall.SolvedGame, dicehall.Levels):
    __doc__ = yacht.Yacht.__doc__

    unit = "points"
    same_for_all_seats: ClassVar[bool] = True

    def values(self) -> list[float]:
        return [self._value_to(seat) for seat in self.seats]

    def _value_to(self, seat: int) -> float:
        card = {} if seat in self.out else self.cards[seat - 1]
        free = bits_of([category for category, got in card.items() if got is None])
        if seat == self.seat and self.hand:
            return self.score + of_hand(free, self.rolls_left, self.hand)
        return self.scores[seat - 1] + between_turns(free)

    def action_values(self) -> dict[Roll | Score, float]:
        hand, free = self.hand, bits_of(self.free)

        def gain_of(action: Roll | Score) -> float:
            if isinstance(action, Roll):
                kept = [face for die, face in enumerate(hand, 1) if die not in action.dice]
                return of_rolling(free, self.rolls_left, kept)
            return of_scoring(free, action.category, hand)

        return {action: self.score + gain_of(action) for action in self.actions()}

    def easy_bot(self, seat: int, chance: Callable[[], float]) -> Roll | Score:
        """It collects its commonest face, and takes the most points with no thought for later."""
        hand = self.hand
        if not hand:
            return Roll(dice=ALL_DICE)
        richest = max(self.free, key=lambda category: points(category, hand))
        commonest = max(hand, key=lambda face: (hand.count(face), face))
        others = [die for die, face in enumerate(hand, 1) if face != commonest]
        if self.rolls_left and others and points(richest, hand) < _ENOUGH:
            return Roll(dice=others)
        return Score(category=richest)
