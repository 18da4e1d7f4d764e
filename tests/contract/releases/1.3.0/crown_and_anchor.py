from collections.abc import Iterator
from typing import Literal, Self, get_args

import dicehall

Symbol = Literal["crown", "anchor", "heart", "diamond", "club", "spade"]

# In the order of a die's faces.
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
ART = {symbol: dicehall.art(f"crown_and_anchor_art/{symbol}.svg") for symbol in SYMBOLS}
CLOTH = dicehall.art("crown_and_anchor_art/cloth.svg")
LOOKS = {symbol: dicehall.Look(word=symbol, art=ART[symbol]) for symbol in SYMBOLS}
HIGHEST_STAKE = 1000


class Options(dicehall.Options):
    rounds: int = dicehall.number(1, 20, "How often the dice are thrown.", default=5)
    chips: int = dicehall.number(1, 1000, "What each player starts with.", default=100)


class Stake(dicehall.Action):
    """Put chips on a symbol. Nobody sees them until the dice are thrown."""

    symbol: Symbol
    chips: int = dicehall.number(1, HIGHEST_STAKE)


class Roll(dicehall.Step):
    """Throw the three dice, once every stake is in."""


class Bet(dicehall.Model):
    """Both are None for someone else's, until the throw."""

    symbol: Symbol | None = None
    chips: int | None = None


class Staked(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} has staked."


class Rolled(dicehall.Event):
    symbols: tuple[Symbol, ...]

    def sentence(self, name: str) -> str:
        return f"The dice show {', '.join(self.symbols)}."

    def seen_by(self, seat: int | None) -> Self:
        return self  # everyone sees the throw


class Settled(dicehall.Event):
    symbol: Symbol
    chips: int
    gain: int

    def sentence(self, name: str) -> str:
        outcome = f"wins {self.gain}" if self.gain > 0 else "loses them"
        return f"{name} had {self.chips} on the {self.symbol}, and {outcome}."

    def seen_by(self, seat: int | None) -> Self:
        return self  # the throw shows every stake


class CrownAndAnchor(dicehall.SimultaneousGame):
    """Everyone stakes play chips on a symbol, in secret, and then three dice are thrown.

    Each die that shows your symbol pays your stake once. If none does, you lose it. Whoever has
    the most chips after the last round wins.
    """

    name = "Crown and Anchor"
    min_players, max_players = 2, 8

    options: Options
    round: int = 1
    bets: dict[int, Bet] = {}  # noqa: RUF012
    showing: tuple[Symbol, ...] = ()
    settled: tuple[Settled, ...] = ()

    def start(self) -> Self:
        return self.changed(scores=[self.options.chips for _ in self.seats])

    @property
    def solvent(self) -> list[int]:
        return [seat for seat in self.order if self.scores[seat - 1] and seat not in self.out]

    def to_move(self) -> list[int]:
        return [seat for seat in self.solvent if seat not in self.bets]

    def actions(self, seat: int) -> list[Roll | dicehall.Offer]:
        if not self.to_move():
            return [Roll()]
        if seat not in self.to_move():
            return []
        chips = {"chips": (1, self._most_for(seat))}
        return [dicehall.Offer(Stake(symbol=symbol, chips=1), ranges=chips) for symbol in SYMBOLS]

    def _most_for(self, seat: int) -> int:
        return min(self.scores[seat - 1], HIGHEST_STAKE)

    def throw(self, seat: int, action: Stake | Roll) -> dicehall.Throw | None:
        return dicehall.Throw(3) if isinstance(action, Roll) else None

    def play(
        self, seat: int, action: Stake | Roll, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Stake):
            bet = Bet(symbol=action.symbol, chips=action.chips)
            return self.changed(bets={**self.bets, seat: bet}), [Staked(seat=seat)]
        showing = [SYMBOLS[face - 1] for face in faces]
        settled = [_settle(owner, self.bets[owner], showing) for owner in sorted(self.solvent)]
        after = self.changed(bets={}, showing=showing, settled=settled)
        for each in settled:
            after = after.add_score(each.gain, each.seat)
        is_last = self.round == self.options.rounds or len(after.solvent) < 2
        after = after.end_game() if is_last else after.changed(round=self.round + 1)
        return after, [Rolled(seat=seat, symbols=showing), *settled]

    def seen_by(self, seat: int | None) -> Self:
        return self.changed(
            bets={owner: bet if owner == seat else Bet() for owner, bet in self.bets.items()}
        )

    def bot(self, seat: int) -> Stake:
        """The bank has the edge, so it stakes only what it needs to overtake, when that is due."""
        behind = max(self.scores[other - 1] for other in self.solvent) - self.scores[seat - 1]
        rounds_left = self.options.rounds - self.round
        bold = self.scores[seat - 1] // 4 if rounds_left < 2 else 0
        chips = behind + bold + 1 if behind and rounds_left < 3 else 1
        symbol = SYMBOLS[(seat + self.round) % len(SYMBOLS)]
        return Stake(symbol=symbol, chips=min(chips, self._most_for(seat)))

    def timeout(self, seat: int) -> Stake:
        return Stake(symbol="crown", chips=1)

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        yield dicehall.Dice(
            faces=[SYMBOLS.index(symbol) + 1 for symbol in self.showing] or [None] * 3,
            looks=[LOOKS[symbol] for symbol in self.showing] or [dicehall.Look()] * 3,
        )
        if not self.over:
            yield dicehall.Text(text=f"Round {self.round} of {self.options.rounds}", strong=True)
        own = self.bets.get(seat or 0, Bet())
        spaces = [_space(symbol, own) for symbol in SYMBOLS]
        yield dicehall.Board(columns=6, rows=2, spaces=spaces, art=CLOTH, pick="symbol")
        for each in self.settled:
            yield dicehall.Seat(seat=each.seat, figures={"Last throw": _signed(each.gain)})
        if self.settled:
            rows = [
                [name_of(each.seat), each.symbol.title(), each.chips, _gain(each.gain)]
                for each in self.settled
            ]
            columns = ["", "Symbol", "Stake", "Gain"]
            yield dicehall.Grid(label="Last throw", columns=columns, rows=rows)


def _settle(seat: int, bet: Bet, showing: list[Symbol]) -> Settled:
    assert bet.symbol
    assert bet.chips
    gain = bet.chips * (showing.count(bet.symbol) or -1)
    return Settled(seat=seat, symbol=bet.symbol, chips=bet.chips, gain=gain)


def _space(symbol: Symbol, bet: Bet) -> dicehall.Space:
    """A symbol's place on the cloth, with the viewer's chips if they are on it."""
    row, column = divmod(SYMBOLS.index(symbol), 3)
    staked = bet.chips if bet.symbol == symbol else None
    return dicehall.Space(
        id=symbol,
        name=symbol.title(),
        column=2 * column + 1,
        row=row + 1,
        width=2,
        shape="none",
        art=ART[symbol],
        pieces=[dicehall.Pieces(colour="blue", count=staked)] if staked else [],
    )


def _signed(chips: int) -> str:
    return f"{chips:+}".replace("-", "\N{MINUS SIGN}")


def _gain(chips: int) -> dicehall.Cell:
    return dicehall.Cell(text=_signed(chips), colour="green" if chips > 0 else "red")
