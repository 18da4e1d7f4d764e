"""A bot's chance: numbers that follow from a key, so that a decision can be repeated."""

import hmac
from collections.abc import Callable
from functools import cache
from inspect import Parameter, signature
from itertools import count


def chance_from(key: bytes) -> Callable[[], float]:
    """Return a function that gives a new number from 0 up to 1 at each call."""
    digests = (hmac.digest(key, b"%d" % draw, "sha256") for draw in count())
    return lambda: int.from_bytes(next(digests)[:6]) / 2**48


def chance_for_bot(game: type, key: bytes) -> list[Callable[[], float]]:
    """Return the last arguments of a game's `bot`: a `chance`, if it asks for one."""
    return [chance_from(key)] if _asks_for_chance(game) else []


@cache
def _asks_for_chance(game: type) -> bool:
    # One with a default is the author's own, as in `def bot(self, chance=0.3)`.
    chance = signature(game.bot).parameters.get("chance")  # type: ignore[attr-defined]
    return chance is not None and chance.default is Parameter.empty
