"""The easy and best bots of Liar's dice. solvers/liars_dice.py trains the best one's network."""

from bisect import bisect
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import exp
from operator import add, mul

import dicehall
from dicehall.games import _bidding, liars_dice
from dicehall.games._tables import table_of
from dicehall.games.liars_dice import FACES, Bid, Challenge, Claim, Roll

# How often the easy bot raises without a look at its cup.
_CARELESS = 0.2


class LiarsDice(liars_dice.LiarsDice, dicehall.Levels):
    __doc__ = liars_dice.LiarsDice.__doc__

    name = liars_dice.LiarsDice.name

    def easy_bot(self, seat: int, chance: Callable[[], float]) -> Roll | Bid | Challenge:
        raises = self._raises()[: len(FACES)]
        if self.bid and raises and chance() < _CARELESS:
            return raises[int(chance() * len(raises))]
        return self.bot()

    def best_bot(self, seat: int, chance: Callable[[], float]) -> Roll | Bid | Challenge:
        if not self.cups:
            return Roll()
        moves, weights = zip(*self.weighed_moves(), strict=True)
        reach = list(accumulate(weights))
        move: Bid | Challenge = moves[bisect(reach, chance() * reach[-1], hi=len(moves) - 1)]
        return move

    def weighed_moves(self) -> list[tuple[Bid | Challenge, float]]:
        """What the best bot may do in a round, each with its chance."""
        bid, unseen = self.bid, sum(self.scores) - self.score
        needed = bid.quantity - self._held(bid.face) if bid else 0
        raises = self._raises_to_weigh()
        if needed > unseen or not raises:
            return [(Challenge(), 1)]
        network = table_of("liars_dice")
        moves: list[tuple[Bid | Challenge, list[float]]] = [
            (each, _layer(network["bid"], self._inputs_of(each))) for each in raises
        ]
        if needed > 0:
            moves.append((Challenge(), network["challenge"]))
        context = _layer(network["context"], self._context())
        hidden = ([max(unit, 0) for unit in map(add, own, context)] for _, own in moves)
        scores = _layer(list(hidden), network["score"])
        weights = [exp(score - max(scores)) for score in scores]
        return [(move, it / sum(weights)) for (move, _), it in zip(moves, weights, strict=True)]

    def _raises_to_weigh(self) -> list[Bid]:
        dice, bid = sum(self.scores), self.bid

        def lowest(face: int) -> int:
            legal = bid.quantity + (face <= bid.face) if bid else 1
            return max(legal, int(_bidding.lowest_worth_bidding(dice, self._sixths(face))))

        raises = ((lowest(face) + step, face) for step in _bidding.STEPS for face in FACES)
        return [Bid(quantity=quantity, face=face) for quantity, face in raises if quantity <= dice]

    def _inputs_of(self, bid: Bid | Claim) -> list[float]:
        face, own = bid.face, self.score
        bidders = [each.seat for each in self._bids() if each.face == face]
        mine, unseen = bidders.count(self.seat), sum(self.scores) - own
        dice = (self._sixths(face), self._held(face), own, unseen)
        return _bidding.of_bid(bid.quantity, face, *dice, len(bidders) - mine, mine)

    def _context(self) -> list[float]:
        own, wild_face = self.score, self.options.wild_face
        table = _bidding.of_table(
            own,
            sum(self.scores) - own,
            len(self.order) - len(self.out),
            self._held(wild_face) if wild_face else 0,
            max(map(self._held, FACES)),
            len(self._bids()),
        )
        standing = self._inputs_of(self.bid) if self.bid else [0] * _bidding.BID_INPUTS
        return [*standing, *table, 1]

    def _bids(self) -> Sequence[Claim]:
        """A round that release 1.1.0 began has only its last."""
        return self.bids or ([self.bid] if self.bid else [])

    def _held(self, face: int) -> int:
        return len(self._matches(self._cup_of(self.seat), face))

    def _sixths(self, face: int) -> int:
        return 1 if self.options.wild_face in (None, face) else 2


def _layer(weights: Sequence[Sequence[float]], inputs: Sequence[float]) -> list[float]:
    return [sum(map(mul, unit, inputs)) for unit in weights]
