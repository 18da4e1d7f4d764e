"""Base classes that a game opts into. `Game` gains no names, as a game file may be using any."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Self

from dicehall.engine.throws import Throws
from dicehall.engine.values import Unit
from dicehall.kit.game import BaseGame, Game, chance_in_timeout, default_bot
from dicehall.kit.offers import Offer
from dicehall.kit.parts import Action, Event


class SimultaneousGame(BaseGame):
    """A game in which several seats may act at once. It is as `Game`, but its rules get the seat.

    Example:
        class Auction(SimultaneousGame):
            bids: dict[int, int] = {}

            def to_move(self):
                return [seat for seat in self.seats if seat not in self.bids]
    """

    def to_move(self) -> Iterable[int]:
        """The seats that the game waits for. Each has a clock of its own."""
        return [self.seat]

    def actions(self, seat: int) -> Iterable[Action | Offer]:
        """Every legal action of that seat. If it is not awaited, they are calls out of turn."""
        raise NotImplementedError

    def throw(self, seat: int, action: Any) -> Throws | None:
        return None

    def play(self, seat: int, action: Any, faces: tuple[int, ...]) -> tuple[Self, Sequence[Event]]:
        raise NotImplementedError

    def bot(self, seat: int) -> Action | None:
        """Also asked when that seat could call out of turn, which None declines."""
        return default_bot(self, seat) if seat in self.to_move() else None

    def timeout(self, seat: int) -> Action | None:
        return self.bot(seat, *chance_in_timeout(self))


class Teams(BaseGame):
    """A base class to add to a game whose seats win or lose together.

    Example:
        class PairsPig(Pig, Teams):
            teams, player_counts = 2, (4, 6)
    """

    # With one, everyone plays against the game.
    teams: ClassVar[int] = 2
    # The numbers of players that fit; by default, those that make teams of one size.
    player_counts: ClassVar[Sequence[int]] = ()

    def team_of(self, seat: int) -> int:
        """From 1. By default the teams alternate in the turn order."""
        return self.order.index(seat) % self.teams + 1

    def winners(self) -> Iterable[int]:
        """Once it is over. By default the team with the highest total, or nobody in a tie."""
        totals: dict[int, int] = {}
        for seat in self.seats:
            if seat not in self.out:
                team = self.team_of(seat)
                totals[team] = totals.get(team, 0) + self.scores[seat - 1]
        best = [team for team, total in totals.items() if total == max(totals.values())]
        return [seat for seat in self.seats if [self.team_of(seat)] == best]

    def resign(self, seat: int) -> Self:
        """Its whole team is out. The game ends once it has no two teams left."""
        mates = [each for each in self.seats if self.team_of(each) == self.team_of(seat)]
        rest = self.changed(out=dict.fromkeys([*self.out, seat, *mates]).keys())
        if len({self.team_of(each) for each in self.seats if each not in rest.out}) < 2:
            return rest.end_game()
        return rest.end_turn() if self.seat in mates else rest


class SolvedGame(Game):
    """A `Game` whose best play is known, so that it gets reviews, and advice with values.

    A seat's value is what it can expect if everyone plays best from there. These methods are given
    only what `seen_by` leaves, and never a game that is over.

    Example:
        class CoinToss(SolvedGame):
            def values(self):
                return [0.5, 0.5]
    """

    # "points" is a seat's own final score, and "chance" its chance to win.
    unit: ClassVar[Unit] = "chance"

    def has_values(self) -> bool:
        """Whether `values` covers these options and this many seats. It must be quick."""
        return True

    def values(self) -> Sequence[float]:
        """Each seat's, from seat 1."""
        raise NotImplementedError

    def action_values(self) -> Mapping[Any, float] | None:
        """Each legal action's value to the current seat, before its dice fall.

        By default, the mean of `values` over every way that they can fall.
        """
        return None
