"""The points that a card of Yacht will still gain, on average, with the best play."""

from array import array
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from operator import itemgetter

from dicehall.games._tables import table_of
from dicehall.games.yacht import ALL_DICE, CATEGORIES, ROLLS, Category, Hand, points

_FACES = range(1, 7)
_BITS = {category: 1 << bit for bit, category in enumerate(CATEGORIES)}
# Every set of dice that can be kept, whole hands first and none last.
_KEPT = [
    kept
    for count in range(len(ALL_DICE), -1, -1)
    for kept in combinations_with_replacement(_FACES, count)
]
_PLACE = {kept: place for place, kept in enumerate(_KEPT)}
_HANDS = [kept for kept in _KEPT if len(kept) == len(ALL_DICE)]
_POINTS = [[points(category, hand) for hand in _HANDS] for category in CATEGORIES]
_WITH_ONE_MORE = [
    itemgetter(*(_PLACE[tuple(sorted((*kept, face)))] for face in _FACES))
    for kept in _KEPT[len(_HANDS) :]
]


def _parts_of(hand: Hand) -> set[Hand]:
    parts: set[Hand] = {()}
    for face in hand:
        parts |= {(*part, face) for part in parts}
    return parts - {hand}


_REROLLED = [itemgetter(*map(_PLACE.__getitem__, _parts_of(hand))) for hand in _HANDS]


def bits_of(categories: Iterable[Category]) -> int:
    return sum(map(_BITS.__getitem__, categories))


def solve_turn(free: int, between_turns: Sequence[float]) -> list[Sequence[float]]:
    """For 1, 2 and 3 rolls left, the mean of rolling beside each set of kept dice."""
    by_category = (
        [got + between_turns[free ^ 1 << bit] for got in by_hand]
        for bit, by_hand in enumerate(_POINTS)
        if free >> bit & 1
    )
    scored = [max(choices) for choices in zip(*by_category, strict=True)]
    rolls = [_before_rolling(scored)]
    while len(rolls) < ROLLS:
        rerolled = (max(parts(rolls[-1])) for parts in _REROLLED)
        rolls.append(_before_rolling(map(max, scored, rerolled)))
    return rolls


def _before_rolling(by_hand: Iterable[float]) -> Sequence[float]:
    means = list(by_hand)
    for with_one_more in _WITH_ONE_MORE:
        means.append(sum(with_one_more(means)) / len(_FACES))
    # A quarter of the memory of a list, as these are cached.
    return array("d", means)


@lru_cache(maxsize=256)
def _turn(free: int) -> list[Sequence[float]]:
    return solve_turn(free, table_of("yacht"))


def between_turns(free: int) -> float:
    """`free` has a bit for each free category."""
    mean: float = table_of("yacht")[free]
    return mean


def of_rolling(free: int, rolls_left: int, kept: Iterable[int]) -> float:
    return _turn(free)[rolls_left - 1][_PLACE[tuple(sorted(kept))]]


def of_scoring(free: int, category: Category, hand: Hand) -> float:
    got = _POINTS[CATEGORIES.index(category)][_PLACE[tuple(sorted(hand))]]
    return got + between_turns(free ^ _BITS[category])


def of_hand(free: int, rolls_left: int, hand: Hand) -> float:
    """The better of its best score and its best roll."""
    means = [of_scoring(free, category, hand) for category, bit in _BITS.items() if free & bit]
    if rolls_left:
        means += _REROLLED[_PLACE[tuple(sorted(hand))]](_turn(free)[rolls_left - 1])
    return max(means)
