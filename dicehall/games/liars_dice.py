from collections.abc import Iterator
from itertools import islice
from math import comb
from typing import Self

import dicehall

FACES = range(1, 7)
WORDS = dict(zip(FACES, ("one", "two", "three", "four", "five", "six"), strict=True))

Cup = tuple[int, ...]
# One for each seat; None for a cup that the reader may not see.
Cups = tuple[Cup | None, ...]


def only_own(cups: Cups, seat: int | None) -> Cups:
    return tuple(cup if owner == seat else None for owner, cup in enumerate(cups, 1))


def counted(quantity: int, face: int) -> str:
    """Such as "3 fours"."""
    return f"{quantity} {WORDS[face]}{'' if quantity == 1 else 'es' if face == 6 else 's'}"


class Options(dicehall.Options):
    dice: int = dicehall.number(1, 5, "Dice for each player.", default=5)
    wild_face: int | None = dicehall.number(1, 6, "The face that counts as any.", default=1)


class Roll(dicehall.Action):
    """Open a round: roll every cup, then bid first."""


class Bid(dicehall.Action):
    """Claim that at least this many of all the dice show this face."""

    quantity: int = dicehall.number(1, 1000, "At most the dice in play.")
    face: int = dicehall.number(1, 6)


# From the lowest to the highest that six full cups allow.
BIDS = [Bid(quantity=quantity, face=face) for quantity in range(1, 31) for face in FACES]


class Challenge(dicehall.Action):
    """Doubt the last bid, and show every cup. Whoever is wrong loses a die."""


class Claim(dicehall.Model):
    seat: int
    quantity: int
    face: int


class Showdown(dicehall.Model):
    bid: Claim
    cups: tuple[Cup, ...]
    found: int
    loser: int


class View(dicehall.Model):
    cup: Cup | None
    bid: Claim | None
    shown: Showdown | None


class Rolled(dicehall.Event):
    cups: Cups

    def sentence(self, name: str) -> str:
        return f"{name} opens a round, and every cup is rolled."

    def seen_by(self, seat: int | None) -> Self:
        return self.model_copy(update={"cups": only_own(self.cups, seat)})


class Raised(dicehall.Event):
    quantity: int
    face: int

    def sentence(self, name: str) -> str:
        return f"{name} bids {counted(self.quantity, self.face)}."


class Challenged(dicehall.Event):
    shown: Showdown

    def sentence(self, name: str) -> str:
        bid, found = self.shown.bid, self.shown.found
        return f"{name} challenges {counted(bid.quantity, bid.face)}: the cups hold {found}."


class LostDie(dicehall.Event):
    left: int

    def sentence(self, name: str) -> str:
        return f"{name} loses a die." if self.left else f"{name} loses the last die, and is out."


class LiarsDice(dicehall.Game):
    """Bid on all the dice while seeing only your own, or call the bluff.

    Everyone rolls a hidden cup. In turn, bid that at least so many of all the dice show a face:
    more dice than the last bid, or as many of a higher face. The wild face counts as any.

    Or challenge the last bid. All cups are shown, and whoever was wrong loses a die and opens the
    next round. The last player with dice wins.
    """

    name = "Liar's dice"
    min_players, max_players = 2, 6

    options: Options
    # Empty between rounds. A seat's score is how many dice it has.
    cups: Cups = ()
    bid: Claim | None = None
    shown: Showdown | None = None

    def start(self) -> Self:
        return self.changed(scores=[self.options.dice for _ in self.seats])

    def actions(self) -> list[Roll | Bid | Challenge]:
        if not self.cups:
            return [Roll()]
        return [*self._raises(), Challenge()] if self.bid else [*self._raises()]

    def _raises(self) -> list[Bid]:
        made = (self.bid.quantity - 1) * len(FACES) + self.bid.face if self.bid else 0
        return BIDS[made : sum(self.scores) * len(FACES)]

    def throw(self, action: Roll | Bid | Challenge) -> dicehall.Throw | None:
        return dicehall.Throw(sum(self.scores)) if isinstance(action, Roll) else None

    def play(
        self, action: Roll | Bid | Challenge, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Roll):
            rest = iter(faces)
            cups = [tuple(islice(rest, dice)) for dice in self.scores]
            return self.changed(cups=cups), [Rolled(seat=self.seat, cups=cups)]
        if isinstance(action, Bid):
            bid = Claim(seat=self.seat, quantity=action.quantity, face=action.face)
            return self.changed(bid=bid).end_turn(), [Raised(**bid.model_dump())]
        return self._challenge()

    def _challenge(self) -> tuple[Self, list[dicehall.Event]]:
        assert self.bid
        found = sum(len(self._matches(cup, self.bid.face)) for cup in self.cups)
        loser = self.seat if found >= self.bid.quantity else self.bid.seat
        shown = Showdown(bid=self.bid, cups=self.cups, found=found, loser=loser)
        after = self.changed(cups=(), bid=None, shown=shown, seat=loser).add_score(-1)
        events = [Challenged(seat=self.seat, shown=shown), LostDie(seat=loser, left=after.score)]
        return after if after.score else after.eliminate(loser), events

    def _matches(self, cup: Cup | None, face: int) -> list[int]:
        """The numbers of the dice that count as `face`."""
        counting = (face, self.options.wild_face)
        return [die for die, shows in enumerate(cup or (), 1) if shows in counting]

    def resign(self, seat: int) -> Self:
        voided = self.changed(cups=(), bid=None)
        return voided.add_score(-self.scores[seat - 1], seat).eliminate(seat)

    def seen_by(self, seat: int | None) -> Self:
        return self.changed(cups=only_own(self.cups, seat))

    def view(self, seat: int | None) -> View:
        return View(cup=self._cup_of(seat), bid=self.bid, shown=self.shown)

    def _cup_of(self, seat: int | None) -> Cup | None:
        return (self.cups[seat - 1] or None) if seat and self.cups else None

    def bot(self) -> Roll | Bid | Challenge:
        """Whichever is likelier to be right: the safest small raise, or a challenge."""
        if not self.cups:
            return Roll()
        raises = [bid for bid in self._raises() if self.bid or bid.quantity > sum(self.scores) // 5]
        best = max(raises[: len(FACES)], key=self._chance, default=None)
        doubt = 1 - self._chance(self.bid) if self.bid else 0
        return Challenge() if best is None or doubt > self._chance(best) else best

    def timeout(self) -> Roll | Bid | Challenge:
        """Not the bot's move, which would tell the others about an absent player's cup."""
        return self.actions()[0]

    def _chance(self, bid: Bid | Claim) -> float:
        """That a bid is true, for all that the current seat knows."""
        needed = max(bid.quantity - len(self._matches(self._cup_of(self.seat), bid.face)), 0)
        unseen = sum(self.scores) - self.score
        each = (1 if self.options.wild_face in (None, bid.face) else 2) / len(FACES)
        return sum(
            comb(unseen, hits) * each**hits * (1 - each) ** (unseen - hits)
            for hits in range(needed, unseen + 1)
        )

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        if self.cups:
            yield from self._round(seat, name_of)
        elif self.shown:
            yield from self._showdown(self.shown, name_of)
        elif not self.over:
            yield dicehall.Text(text="The cups are ready to be rolled.")

    def _round(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        bid, wild = self.bid, self.options.wild_face
        claim = bid and f"{name_of(bid.seat)} bids {counted(bid.quantity, bid.face)}"
        yield dicehall.Text(text=claim or "No bid yet", strong=True)
        note = f" Every {WORDS[wild]} is wild." if wild else ""
        yield dicehall.Text(text=f"{sum(self.scores)} dice are in play.{note}")
        if cup := self._cup_of(seat):
            marked = self._matches(cup, bid.face) if bid else ()
            yield dicehall.Dice(label="Your cup", faces=cup, marked=marked)

    def _showdown(self, shown: Showdown, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        bid = shown.bid
        yield dicehall.Text(text=f"{name_of(shown.loser)} lost a die", strong=True)
        claim = f"{name_of(bid.seat)} bid {counted(bid.quantity, bid.face)}"
        yield dicehall.Text(text=f"{claim}, and the cups held {shown.found}.")
        for owner, cup in enumerate(shown.cups, 1):
            if cup:
                marked = self._matches(cup, bid.face)
                yield dicehall.Dice(label=name_of(owner), faces=cup, marked=marked)
