"""`python -m bench.rating_steps`: how near ratings come to known strengths, for some settings."""

import random
from itertools import product
from statistics import fmean

from openskill.models import BradleyTerryFull

_PLAYERS, _GAMES_EACH, _SEED = 200, 200, 1
# Standard deviations of true strength, in rating points: from nearly all luck to much skill.
_SPREADS = (30, 70, 150)
_CHECKED_AFTER = (10, 50, 200)


def _errors(deviation: float, drift: float, spread: float) -> list[float]:
    """The root mean square error at each checkpoint, when players are paired at random."""
    chance = random.Random(_SEED)
    model = BradleyTerryFull(beta=120, tau=drift, gamma=lambda *_: 1.0)
    strengths = [chance.gauss(0, spread) for _ in range(_PLAYERS)]
    ratings = [model.rating(0.0, deviation) for _ in strengths]
    errors = []
    for played in range(1, _GAMES_EACH + 1):
        order = chance.sample(range(_PLAYERS), _PLAYERS)
        for a, b in zip(order[::2], order[1::2], strict=True):
            if chance.random() > 1 / (1 + 10 ** ((strengths[b] - strengths[a]) / 400)):
                a, b = b, a
            [[ratings[a]], [ratings[b]]] = model.rate([[ratings[a]], [ratings[b]]])
        if played in _CHECKED_AFTER:
            pairs = zip(ratings, strengths, strict=True)
            errors.append(fmean((rating.mu - true) ** 2 for rating, true in pairs) ** 0.5)
    return errors


def main() -> None:
    print(f"deviation, drift: errors after {_CHECKED_AFTER} games, for spreads of {_SPREADS}")
    for deviation, drift in product((35, 70, 240), (3, 10)):
        rows = (_errors(deviation, drift, spread) for spread in _SPREADS)
        print(f"{deviation:3}, {drift:2}:", *([round(each) for each in row] for row in rows))


if __name__ == "__main__":
    main()
