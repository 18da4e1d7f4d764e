from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from typing import Literal, Self, get_args

import dicehall

Category = Literal[
    "ones", "twos", "threes", "fours", "fives", "sixes",
    "full_house", "four_of_a_kind", "little_straight", "big_straight", "choice", "yacht",
]  # fmt: skip
Card = dict[Category, int | None]
Hand = tuple[int, ...]

CATEGORIES: tuple[Category, ...] = get_args(Category)
ALL_DICE = (1, 2, 3, 4, 5)
ROLLS = 3


def points(category: Category, faces: Sequence[int]) -> int:
    counts = Counter(faces)
    commonest, alike = counts.most_common(1)[0]
    match category:
        case "full_house":
            return sum(faces) if sorted(counts.values()) == [2, 3] else 0
        case "four_of_a_kind":
            return 4 * commonest if alike >= 4 else 0
        case "little_straight":
            return 30 if sorted(faces) == [1, 2, 3, 4, 5] else 0
        case "big_straight":
            return 30 if sorted(faces) == [2, 3, 4, 5, 6] else 0
        case "choice":
            return sum(faces)
        case "yacht":
            return 50 if alike == 5 else 0
    face = CATEGORIES.index(category) + 1
    return face * counts[face]


def title(category: Category) -> str:
    return category.replace("_", " ").capitalize()


class Roll(dicehall.Action):
    """Roll these dice, by number. A turn's first roll is all five."""

    dice: dicehall.Numbers


class Score(dicehall.Action):
    """Write the dice in a free category, and end the turn."""

    category: Category


class Rolled(dicehall.Event):
    dice: tuple[int, ...]
    showing: Hand

    def sentence(self, name: str) -> str:
        showing = " ".join(map(str, self.showing))
        if self.dice == ALL_DICE:
            return f"{name} rolled {showing}."
        dice = "1 die" if len(self.dice) == 1 else f"{len(self.dice)} dice"
        return f"{name} rerolled {dice}, and has {showing}."


class Scored(dicehall.Event):
    category: Category
    points: int

    def sentence(self, name: str) -> str:
        return f"{name} scores {self.points} in {title(self.category)}."


_REROLLS = [Roll(dice=dice) for count in range(5, 0, -1) for dice in combinations(ALL_DICE, count)]
_SCORES = {category: Score(category=category) for category in CATEGORIES}
_TITLES = {category: dicehall.Cell(text=title(category)) for category in CATEGORIES}


@lru_cache(maxsize=1024)
def _points_of(hand: Hand) -> dict[Category, int]:
    return {category: points(category, hand) for category in CATEGORIES}


@cache
def _cell(category: Category, written: int | None, offer: int | None) -> dicehall.Cell:
    if written is None and offer is not None:
        return dicehall.Cell(text=f"+{offer}", strong=offer > 0, action=_SCORES[category])
    return dicehall.Cell(text="" if written is None else written)


class Yacht(dicehall.Game):
    """Three rolls of five dice a turn, to fill a card of twelve categories.

    Roll five dice, then any of them up to twice more, and score them in a free category, even for
    0. The highest total after twelve turns wins.

    Ones to Sixes score the dice that show that face. Full house (three alike and two alike) and
    Choice (anything) score all five, and Four of a kind those four. Little straight (1 to 5) and
    Big straight (2 to 6) score 30, and Yacht (five alike) scores 50.
    """

    min_players, max_players = 1, 8
    board = "best_score"

    dice: tuple[int | None, ...] = ()
    rolls_left: int = ROLLS
    cards: tuple[Card, ...] = ()

    @property
    def hand(self) -> Hand:
        return tuple(filter(None, self.dice))

    @property
    def free(self) -> list[Category]:
        return [category for category, got in self.cards[self.seat - 1].items() if got is None]

    def start(self) -> Self:
        return self.changed(cards=[dict.fromkeys(CATEGORIES) for _ in self.seats])

    def begin_turn(self) -> Self:
        # Seats go in turn, so the first full card to come round means that all are full.
        if not self.free:
            return self.changed(rolls_left=0).end_game()
        return self.changed(dice=[None] * len(ALL_DICE), rolls_left=ROLLS)

    def actions(self) -> list[Roll | Score]:
        if not self.hand:
            return [Roll(dice=ALL_DICE)]
        scores = [_SCORES[category] for category in self.free]
        return [*_REROLLS, *scores] if self.rolls_left else [*scores]

    def throw(self, action: Roll | Score) -> dicehall.Throw | None:
        return dicehall.Throw(len(action.dice)) if isinstance(action, Roll) else None

    def play(
        self, action: Roll | Score, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Roll):
            landed = dict(zip(action.dice, faces, strict=True))
            dice = [landed.get(die, face) for die, face in enumerate(self.dice, 1)]
            rolled = Rolled(seat=self.seat, dice=action.dice, showing=dice)
            return self.changed(dice=dice, rolls_left=self.rolls_left - 1), [rolled]
        got, cards = points(action.category, self.hand), list(self.cards)
        cards[self.seat - 1] = cards[self.seat - 1] | {action.category: got}
        scored = Scored(seat=self.seat, category=action.category, points=got)
        return self.changed(cards=cards).add_score(got).end_turn(), [scored]

    def bot(self) -> Roll | Score:
        if not self.hand:
            return Roll(dice=ALL_DICE)
        if self.rolls_left and (dice := _worth_rolling(self.hand, self.free)):
            return Roll(dice=dice)
        return self._best_score()

    def timeout(self) -> Roll | Score:
        return self._best_score() if self.hand else Roll(dice=ALL_DICE)

    def _best_score(self) -> Score:
        return Score(category=max(self.free, key=_GAINS[tuple(sorted(self.hand))].__getitem__))

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        if not self.over:
            left = ("No rolls", "1 roll", "2 rolls", "3 rolls")[self.rolls_left]
            yield dicehall.Dice(faces=self.dice, pick=True, keep=True, label=f"{left} left")
        offers = _points_of(tuple(sorted(self.hand))) if self.hand and not self.over else {}
        columns = [
            [_cell(c, card[c], offers.get(c) if n == self.seat else None) for c in CATEGORIES]
            for n, card in enumerate(self.cards, 1)
        ]
        lines = zip(_TITLES.values(), *columns, strict=True)
        totals = [dicehall.Cell(text=each, strong=True) for each in ("Total", *self.scores)]
        yield dicehall.Grid(columns=["", *map(name_of, self.seats)], rows=[*lines, totals])


# Roughly what a category yields if it is kept for later. The bot plays for points beyond that.
_PAR = dict(zip(CATEGORIES, (2, 5, 8, 11, 14, 17, 14, 11, 12, 12, 22, 12), strict=True))
_GAINS = {
    hand: {category: got - _PAR[category] for category, got in _points_of(hand).items()}
    for hand in combinations_with_replacement(range(1, 7), len(ALL_DICE))
}
# What one more die can make of some kept dice. The most dice come first.
_ONWARD = {
    kept: [tuple(sorted((*kept, face))) for face in range(1, 7)]
    for count in reversed(range(len(ALL_DICE)))
    for kept in combinations_with_replacement(range(1, 7), count)
}


def _worth_rolling(hand: Hand, free: list[Category]) -> tuple[int, ...]:
    """The dice, perhaps none, whose next roll has the best mean gain."""
    mean_gain: dict[Hand, float] = {
        whole: max(map(gains.__getitem__, free)) for whole, gains in _GAINS.items()
    }
    for kept, onward in _ONWARD.items():
        mean_gain[kept] = sum(map(mean_gain.__getitem__, onward)) / len(onward)

    def gain_of(dice: tuple[int, ...]) -> float:
        return mean_gain[tuple(sorted(face for die, face in enumerate(hand, 1) if die not in dice))]

    return max([(), *(roll.dice for roll in _REROLLS)], key=gain_of)
