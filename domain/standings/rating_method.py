"""How a game's result moves ratings. docs/skill.md gives the reasons for the numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

START = 1500.0
START_DEVIATION = 70.0
# With so many rated games an account is on the board, and newcomers no longer move its rating.
GAMES_TO_BE_ESTABLISHED = 10
# As on Elo's scale: between settled ratings, 400 points are odds of about 10 to 1.
_BETA = 120.0
_DRIFT = 3.0


class Rating(NamedTuple):
    """An estimate of strength, and how unsure it is. Players see only `shown`."""

    mean: float = START
    deviation: float = START_DEVIATION

    @property
    def shown(self) -> int:
        return round(self.mean)

    def without(self, before: "Rating", after: "Rating") -> "Rating":
        """With one earlier game's change taken back."""
        return Rating(
            self.mean - (after.mean - before.mean),
            min(self.deviation - (after.deviation - before.deviation), START_DEVIATION),
        )


def rate(
    sides: Sequence[Sequence[Rating]], places: Sequence[int], rivals: int | None = None
) -> list[list[Rating]]:
    """The new ratings of two or more sides, each a player or a team. Equal places are a tie.

    `rivals` is how many each had at the table, if some are left out: those duels count as zero.
    """
    # The library adds up a duel with every other side. Their mean keeps a big table's step small.
    share = 1 / (rivals or len(sides) - 1)
    model = BradleyTerryFull(beta=_BETA, tau=_DRIFT, gamma=lambda *_: share)
    # It also adds up a team's means, so they count from START, or a larger team would be ahead.
    teams = [[model.rating(each.mean - START, each.deviation) for each in side] for side in sides]
    return [
        [
            Rating(old.mean + share * (START + new.mu - old.mean), new.sigma)
            for old, new in zip(side, team, strict=True)
        ]
        for side, team in zip(sides, model.rate(teams, ranks=list(places)), strict=True)
    ]
