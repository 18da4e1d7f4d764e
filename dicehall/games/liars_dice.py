from collections.abc import Iterator, Sequence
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


def plural(face: int) -> str:
    return WORDS[face] + ("es" if face == 6 else "s")


def counted(quantity: int, face: int) -> str:
    """Such as "3 fours"."""
    return f"{quantity} {WORDS[face] if quantity == 1 else plural(face)}"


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
    # All of this round's, for bots to draw conclusions from.
    bids: tuple[Claim, ...] = ()
    shown: Showdown | None = None
    # A resignation has ended a round, and the next is not rolled yet.
    voided: bool = False

    def start(self) -> Self:
        return self.changed(scores=[self.options.dice for _ in self.seats])

    def actions(self) -> list[Roll | Bid | dicehall.Offer]:
        if not self.cups:
            return [Roll()]
        challenge = dicehall.Offer(Challenge(), emphasis="minor")
        return [*self._raises(), challenge] if self.bid else [*self._raises()]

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
            return self.changed(cups=cups, voided=False), [Rolled(seat=self.seat, cups=cups)]
        if isinstance(action, Bid):
            bid = Claim(seat=self.seat, quantity=action.quantity, face=action.face)
            raised = self.changed(bid=bid, bids=(*self.bids, bid))
            return raised.end_turn(), [Raised(**bid.model_dump())]
        return self._challenge()

    def _challenge(self) -> tuple[Self, list[dicehall.Event]]:
        assert self.bid
        found = sum(len(self._matches(cup, self.bid.face)) for cup in self.cups)
        loser = self.seat if found >= self.bid.quantity else self.bid.seat
        shown = Showdown(bid=self.bid, cups=self.cups, found=found, loser=loser)
        after = self.changed(cups=(), bid=None, bids=(), shown=shown, seat=loser).add_score(-1)
        events = [Challenged(seat=self.seat, shown=shown), LostDie(seat=loser, left=after.score)]
        return after if after.score else after.eliminate(loser), events

    def _matches(self, cup: Sequence[int | None] | None, face: int) -> list[int]:
        """The numbers of the dice that count as `face`."""
        counting = (face, self.options.wild_face or face)
        return [die for die, shows in enumerate(cup or (), 1) if shows in counting]

    def resign(self, seat: int) -> Self:
        voided = self.changed(cups=(), bid=None, bids=(), voided=self.voided or bool(self.cups))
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
        return next(iter(self._raises()), Challenge()) if self.cups else Roll()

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
        shown = self.shown
        found = shown and counted(shown.found, shown.bid.face)
        if shown and self._is_fresh(shown):
            yield dicehall.Text(text=f"The cups held {found}", strong=True)
            yield dicehall.Text(text=_verdict(shown, name_of))
            yield from self._rows(shown.cups, shown.bid, seat, name_of)
        elif not self.over:
            yield from self._round(seat, name_of)
            # A bot opens the next round sooner than anyone can count the last one's dice.
            if shown:
                yield dicehall.Text(text=f"Last round: {found}", strong=True, below=True)
                yield dicehall.Text(text=_verdict(shown, name_of), below=True)
                yield from self._rows(shown.cups, shown.bid, None, name_of, below=True)

    def _is_fresh(self, shown: Showdown) -> bool:
        """Nothing has happened since: no roll, and no resignation."""
        return not self.cups and sum(map(len, shown.cups)) == sum(self.scores) + 1

    def _round(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        bid, wild = self.bid, self.options.wild_face
        opening = "No bid yet" if self.cups else "Ready to roll"
        claim = f"The bid is {counted(bid.quantity, bid.face)}" if bid else opening
        yield dicehall.Text(text=claim, strong=True)
        note = f" {plural(wild).capitalize()} are wild." if wild else ""
        if self.voided:
            note = f" {name_of(self.resigned[-1])} resigned, so the last round is void."
        yield dicehall.Text(text=f"{sum(self.scores)} dice are in play.{note}")
        cups = [self._cup_of(n) or (None,) * self.scores[n - 1] for n in self.seats]
        yield from self._rows(cups, bid, seat, name_of)

    def _rows(
        self,
        cups: Sequence[Sequence[int | None]],
        bid: Claim | None,
        seat: int | None,
        name_of: dicehall.Names,
        below: bool = False,
    ) -> Iterator[dicehall.Dice]:
        """Every cup in turn order, ending with that of `seat`, which is drawn large."""
        after = self.order.index(seat) + 1 if seat else 0
        for owner in self.order[after:] + self.order[:after]:
            if cup := cups[owner - 1]:
                yield dicehall.Dice(
                    label="Your cup" if owner == seat else name_of(owner),
                    faces=cup,
                    marked=self._matches(cup, bid.face) if bid else (),
                    small=owner != seat,
                    below=below,
                )


def _verdict(shown: Showdown, name_of: dicehall.Names) -> str:
    bid = counted(shown.bid.quantity, shown.bid.face)
    mistake = "bid" if shown.loser == shown.bid.seat else "doubted"
    wild = shown.found - sum(cup.count(shown.bid.face) for cup in shown.cups)
    note = f"That counts {wild} wild. " if wild else ""
    return f"{note}{name_of(shown.loser)} {mistake} {bid}, and lost a die."
