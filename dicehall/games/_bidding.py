"""What the best bot of Liar's dice knows of a move, as the inputs of its network.

It is all arithmetic, so that the bot can pass numbers and its trainer whole arrays of them.
"""

from typing import Any

# Of each face the bot weighs the lowest quantity that it may bid, and the next.
STEPS = (0, 1)
BID_INPUTS, TABLE_INPUTS = 12, 9


def lowest_worth_bidding(dice: Any, sixths: Any) -> Any:
    """`sixths` is 2 for a face that wild dice add to, else 1. A lower bid only wastes a turn."""
    return dice * sixths // 8


def of_bid(
    quantity: Any, face: Any, sixths: Any, held: Any, own: Any, unseen: Any, theirs: Any, mine: Any
) -> list[Any]:
    """`held` of our `own` dice count for it. `theirs` and `mine` count the bids of its face."""
    needed, each = quantity - held, sixths / 6
    return [
        _surprise(needed, unseen, each),
        _surprise(needed - 0.7 * theirs**0.5, unseen, each),
        _surprise(quantity, own + unseen, each),
        needed <= 0,
        needed == 1,
        needed > unseen,
        (held - own * each) / own**0.5,
        sixths - 1.5,
        (face - 3.5) / 3,
        theirs > 0,
        theirs**0.5,
        mine**0.5,
    ]


def of_table(own: Any, unseen: Any, players: Any, wild: Any, most: Any, bids: Any) -> list[Any]:
    """We hold `wild` wild dice, and `most` that count for our best face."""
    return [
        2 / own - 1,
        2 / unseen - 1,
        2 * own / (own + unseen) - 1,
        4 / players - 1.5,
        wild / own**0.5,
        2 * most / own - 1,
        bids == 0,
        bids == 1,
        bids**0.5 - 1,
    ]


def _surprise(needed: Any, dice: Any, each: Any) -> Any:
    """How far that many matches are above the mean, in deviations, and squeezed within 2 of 0."""
    deviations = (needed - 0.5 - dice * each) / (dice * each * (1 - each)) ** 0.5
    return deviations / (1 + deviations**2 / 4) ** 0.5
