from collections.abc import Iterator, Sequence
from typing import Literal, Self

import dicehall

Ground = Literal["green", "blue", "red"]

SIDES: dict[Ground, int] = {"green": 4, "blue": 8, "red": 12}
# A face up to this is a slip.
SLIPS_ON: dict[Ground, int] = {"green": 0, "blue": 2, "red": 5}
FULL_BAG: tuple[Ground, ...] = ("green",) * 3 + ("blue",) * 4 + ("red",) * 3
DRAWN = 2
SLIPS_TO_FALL = 2
TEAM_COLOURS: tuple[dicehall.Colour, ...] = ("orange", "purple")
# How many steps the mountain is drawn in.
STAGES = 8


class Options(dicehall.Options):
    summit: int = dicehall.number(10, 300, "The height that wins.", default=80)
    ropes: int = dicehall.number(0, 5, "How often each player may belay.", default=2)


class Climb(dicehall.Action):
    """Draw two dice from the bag, and roll them."""


class Camp(dicehall.Action):
    """Add the climb to your team's height, and pass the turn."""


class Belay(dicehall.Action):
    """During your partner's turn, spend a rope to undo their slip."""


class Roll(dicehall.Step):
    """Roll the dice that were drawn."""


class Drew(dicehall.Event):
    dice: tuple[Ground, ...]

    def sentence(self, name: str) -> str:
        return f"{name} draws {' and '.join(self.dice)}."


class Rolled(dicehall.Event):
    gained: int
    slips: int

    def sentence(self, name: str) -> str:
        slipped = ("", ", and slips", ", and slips twice")[self.slips]
        return f"{name} climbs {self.gained}{slipped}."


class Fell(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} falls back to camp."


class Camped(dicehall.Event):
    height: int

    def sentence(self, name: str) -> str:
        return f"{name} makes camp at {self.height}."


class Belayed(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} throws a rope, and undoes the slip."


class Expedition(dicehall.SimultaneousGame, dicehall.Teams):
    """Two teams of two race up a mountain, on dice drawn from a bag.

    To climb, draw two dice and roll them. Green has 4 sides and is safe. Blue has 8, and slips on
    1 or 2. Red has 12, and slips on 1 to 5. A die that does not slip adds its face to your climb.

    Make camp to keep the climb for your team. A second slip in one turn loses it. While your
    partner has a slip, you may belay at any moment: that spends one of your ropes, and undoes it.
    The first team to reach the summit wins.
    """

    min_players = max_players = 4

    options: Options
    bag: tuple[Ground, ...] = FULL_BAG
    dice: tuple[Ground, ...] = ()
    # Empty between the draw and its roll.
    faces: tuple[int, ...] = ()
    climb: int = 0
    slipped: bool = False
    ropes: tuple[int, ...] = ()

    def start(self) -> Self:
        return self.changed(ropes=[self.options.ropes for _ in self.seats])

    def begin_turn(self) -> Self:
        return self.changed(bag=FULL_BAG, climb=0, slipped=False)

    def actions(self, seat: int) -> Sequence[Roll | dicehall.Offer]:
        if seat != self.seat:
            may_belay = self.slipped and self.ropes[seat - 1] and self._are_partners(seat)
            return [dicehall.Offer(Belay(), "Belay your partner", "main")] if may_belay else []
        if self.dice and not self.faces:
            return [Roll()]
        climb = dicehall.Offer(Climb(), emphasis="risky" if self.slipped else "main", tumbles=True)
        camp = dicehall.Offer(Camp(), "Make camp", "minor")
        return [climb] * bool(self.bag) + [camp] * (self.bag != FULL_BAG)

    def _are_partners(self, seat: int) -> bool:
        return self.team_of(seat) == self.team_of(self.seat)

    def throw(self, seat: int, action: dicehall.Action) -> dicehall.Throws | None:
        if isinstance(action, Roll):
            return [dicehall.Throw(1, SIDES[die]) for die in self.dice]
        return dicehall.Draw(DRAWN, out_of=len(self.bag)) if isinstance(action, Climb) else None

    def play(
        self, seat: int, action: dicehall.Action, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        match action:
            case Climb():
                dice, bag = dicehall.take(self.bag, faces)
                return self.changed(bag=bag, dice=dice, faces=()), [Drew(seat=seat, dice=dice)]
            case Roll():
                return self.changed(faces=faces)._after_roll()
            case Belay():
                ropes = [left - (owner == seat) for owner, left in enumerate(self.ropes, 1)]
                return self.changed(ropes=ropes, slipped=False), [Belayed(seat=seat)]
        return self._camp()

    def _slips(self) -> list[int]:
        """The numbers of the dice that slipped."""
        dice = enumerate(zip(self.dice, self.faces, strict=False), 1)
        return [number for number, (die, face) in dice if face <= SLIPS_ON[die]]

    def _after_roll(self) -> tuple[Self, list[dicehall.Event]]:
        slips = self._slips()
        gained = sum(face for number, face in enumerate(self.faces, 1) if number not in slips)
        rolled = Rolled(seat=self.seat, gained=gained, slips=len(slips))
        if self.slipped + len(slips) >= SLIPS_TO_FALL:
            return self.end_turn(), [rolled, Fell(seat=self.seat)]
        after = self.changed(climb=self.climb + gained, slipped=self.slipped or bool(slips))
        if self.score + after.climb < self.options.summit:
            return after, [rolled]
        after, camped = after._camp()
        return after, [rolled, *camped]

    def _camp(self) -> tuple[Self, list[dicehall.Event]]:
        after = self
        for seat in filter(self._are_partners, self.seats):
            after = after.add_score(self.climb, seat)
        camped = Camped(seat=self.seat, height=after.score)
        return after.end_game() if after.score >= self.options.summit else after.end_turn(), [
            camped
        ]

    def bot(self, seat: int) -> dicehall.Action | None:
        """It climbs while that gains more than it risks, and belays a climb worth going on with."""
        if seat != self.seat:
            return Belay() if len(self.bag) >= 2 * DRAWN and self.climb >= 6 else None
        enough = 8 if self.slipped else 45
        return Climb() if self.bag and self.climb < enough else Camp()

    def timeout(self, seat: int) -> dicehall.Action:
        return Climb() if self.bag == FULL_BAG else Camp()

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        looks = _looks(self.dice) or [dicehall.Look()] * DRAWN
        for number in self._slips():
            slip = f"{self.faces[number - 1]}: a slip"
            looks[number - 1] = looks[number - 1].changed(symbol="✕", word=slip)
        yield self._mountain()
        yield dicehall.Dice(faces=self.faces or [None] * DRAWN, looks=looks)
        if not self.over:
            yield dicehall.Text(text=f"This climb: {self.climb}", strong=True)
            yield dicehall.Text(text="One more slip is a fall." if self.slipped else "No slip yet.")
            bag = dicehall.Dice(faces=[None] * len(self.bag), looks=_looks(self.bag), small=True)
            yield bag.changed(label="In the bag", below=True)
        for each in self.seats:
            colour = TEAM_COLOURS[self.team_of(each) - 1]
            yield dicehall.Seat(seat=each, colour=colour, figures={"Ropes": self.ropes[each - 1]})

    def _mountain(self) -> dicehall.Board:
        """A track for each team, with its camp and, above that, the climb that is not yet safe."""
        spaces = []
        for team, colour in enumerate(TEAM_COLOURS, 1):
            camp = self.scores[self.order[team - 1] - 1]
            pieces = [(camp, dicehall.Pieces(colour=colour, symbol="▲"))]
            if self.climb and self.team_of(self.seat) == team and not self.over:
                pieces.append((camp + self.climb, dicehall.Pieces(colour=colour)))
            for stage in range(STAGES + 1):
                height = -(-stage * self.options.summit // STAGES)
                spaces.append(
                    dicehall.Space(
                        id=f"{colour} {stage}",
                        name=f"The {colour} track, at {height}",
                        text=height,
                        column=stage + 1,
                        row=team,
                        colour="white" if stage == STAGES else None,
                        pieces=[piece for at, piece in pieces if self._stage_of(at) == stage],
                    )
                )
        return dicehall.Board(columns=STAGES + 1, rows=2, spaces=spaces)

    def _stage_of(self, height: int) -> int:
        return min(height * STAGES // self.options.summit, STAGES)


def _looks(dice: tuple[Ground, ...]) -> list[dicehall.Look]:
    return [dicehall.Look(colour=die, sides=SIDES[die]) for die in dice]
