"""Pig's values and bots. They hold for its own rules only, so a variant extends `pig.Pig`."""

from collections.abc import Callable

import dicehall
from dicehall.games import pig
from dicehall.games._pig_chances import MOST_NEEDED, turn
from dicehall.games.pig import Hold, Roll


class Pig(pig.Pig, dicehall.SolvedGame, dicehall.Levels):
    __doc__ = pig.Pig.__doc__

    def has_values(self) -> bool:
        return len(self.order) == 2 and self.options.target <= MOST_NEEDED

    def values(self) -> list[float]:
        mine = max(self.action_values().values())
        return [mine if seat == self.seat else 1 - mine for seat in self.seats]

    def action_values(self) -> dict[Roll | Hold, float]:
        need, [rival_need] = self._needs()
        roll, hold = (by_total[self.turn_total] for by_total in turn(need, rival_need))
        return {Roll(): roll, Hold(): hold} if self.turn_total else {Roll(): roll}

    def easy_bot(self, seat: int, chance: Callable[[], float]) -> Roll | Hold:
        """Too timid, and never at quite the same total."""
        return Hold() if self.turn_total > 6 + 10 * chance() else Roll()

    def best_bot(self, seat: int, chance: Callable[[], float]) -> Roll | Hold:
        """As in a game for two against the leader, shrunk if need be to fit the table."""
        need, rival_needs = self._needs()
        rival_need = round(min(rival_needs) * min(MOST_NEEDED / need, 1))
        roll, hold = turn(min(need, MOST_NEEDED), min(max(rival_need, 1), MOST_NEEDED))
        total = self.turn_total
        return Hold() if total >= len(roll) or (total and hold[total] > roll[total]) else Roll()

    def _needs(self) -> tuple[int, list[int]]:
        target, gone = self.options.target, (self.seat, *self.out)
        rivals = [target - self.scores[seat - 1] for seat in self.seats if seat not in gone]
        return target - self.score, rivals
