"""Small games that each have one awkward feature."""

from dataclasses import dataclass
from enum import Enum

import dicehall


class Roll(dicehall.Action):
    pass


class Pass(dicehall.Action):
    pass


class Pick(dicehall.Action):
    number: int


class Undo(dicehall.Action):
    pass


class Confirm(dicehall.Action):
    pass


class Moved(dicehall.Event):
    def sentence(self, name):
        return f"{name} moves."


class Toy(dicehall.Game):
    def play(self, action, faces):
        return self.after(action, faces), [Moved(seat=self.seat)]

    def throw(self, action):
        return dicehall.Throw(1) if isinstance(action, Roll) else None

    def scored(self, points, target):
        after = self.add_score(points)
        return after.end_game() if after.score >= target else after.end_turn()


class Guess(Toy):
    """Only 37 wins."""

    def actions(self):
        return [dicehall.Offer(Pick(number=1), ranges={"number": (1, 100)})]

    def after(self, action, faces):
        return self.add_score(1 if action.number == 37 else -1).end_game()


class Stalling(Toy):
    """Every roll costs a point, and the third ends the game."""

    rolls: int = 0

    def actions(self):
        return [Pass(), Roll()]

    def after(self, action, faces):
        if action == Pass():
            return self.end_turn()
        after = self.add_score(-1).changed(rolls=self.rolls + 1)
        return after.end_game() if after.rolls == 3 else after.end_turn()


class Undoing(Toy):
    """Pick 1 or 2, and undo or confirm. That scores on a roll of 3 or more, and 4 points win."""

    picked: int = 0
    confirmed: bool = False

    def actions(self):
        if self.confirmed:
            return [Roll()]
        return [Undo(), Confirm()] if self.picked else [Pick(number=1), Pick(number=2)]

    def after(self, action, faces):
        if faces:
            fresh = self.changed(picked=0, confirmed=False)
            return fresh.scored(self.picked * (faces[0] > 2), target=4)
        if action == Confirm():
            return self.changed(confirmed=True)
        return self.changed(picked=0 if action == Undo() else action.number)


class Retract(dicehall.TakeBack):
    pass


class Retracting(Undoing):
    """As Undoing, but a turn's take-backs are counted, so none leads back to the same state."""

    undos: int = 0

    def begin_turn(self):
        return self.changed(undos=0)

    def actions(self):
        if self.picked and not self.confirmed:
            return [Confirm(), Retract()] if self.undos < 3 else [Confirm()]
        return super().actions()

    def after(self, action, faces):
        if action == Retract():
            return self.changed(picked=0, undos=self.undos + 1)
        return super().after(action, faces)


class Toggling(Toy):
    """Toggle tiles until they add up to 5. Each then scores 1, and 5 points win."""

    tiles: frozenset[int] = frozenset()

    def actions(self):
        return [Pick(number=n) for n in range(1, 6)] + [Confirm()] * (sum(self.tiles) == 5)

    def after(self, action, faces):
        if action == Confirm():
            return self.changed(tiles=()).scored(len(self.tiles), target=5)
        return self.changed(tiles=self.tiles ^ {action.number})


class DeadEnd(Toggling):
    """Tiles are picked for good, and too high a sum can only be cleared."""

    def actions(self):
        if sum(self.tiles) >= 5:
            return [Undo()] + [Confirm()] * (sum(self.tiles) == 5)
        return [Pick(number=n) for n in range(1, 6) if n not in self.tiles]

    def after(self, action, faces):
        return self.changed(tiles=()) if action == Undo() else super().after(action, faces)


class Highest(Toy):
    """Alone, take the highest of three dice, or nothing."""

    min_players = max_players = 1

    def actions(self):
        return [Pass(), Roll()]

    def throw(self, action):
        return dicehall.Throw(3) if action == Roll() else None

    def after(self, action, faces):
        return self.add_score(max(faces, default=0)).end_game()


class InOrder(Highest):
    """Only 4, 2 and then 1 score."""

    def after(self, action, faces):
        return self.add_score(216 * (faces == (4, 2, 1))).end_game()


class Golf(Highest):
    def merit(self, seat):
        return -self.score


class Duel(Toy):
    """Each takes 3 points or a die's, once. It can be a tie."""

    def actions(self):
        return [Pass(), Roll()]

    def after(self, action, faces):
        after = self.add_score(faces[0] if faces else 3)
        return after.end_game() if all(after.scores) else after.end_turn()


class Together(Duel, dicehall.Teams):
    """Both win with 10 between them."""

    teams = 1

    def winners(self):
        return self.seats if sum(self.scores) >= 10 else []


class Mismarked(Toy):
    last: dicehall.DisplayOnly[int] = 0

    def actions(self):
        return [Pass(), Roll()]

    def after(self, action, faces):
        return self.changed(last=sum(faces)).scored(self.last, target=10)


class Endless(Stalling):
    def after(self, action, faces):
        return self.end_turn()


class Forced(Duel):
    def actions(self):
        return [Roll()]


class Secretive(Duel):
    def seen_by(self, seat):
        return self

    def throw(self, action):
        return None


class Mood(Enum):
    CALM = "calm"
    WILD = "wild"


@dataclass(frozen=True)
class Monster:
    health: int = 8
    mood: Mood = Mood.CALM
    cards: frozenset[str] = frozenset()


class Attack(dicehall.Action):
    seat: int
    dice: int


class Monsters(Toy):
    """Attack with one to three dice, or pass for a card. Its state has every sort of value."""

    monsters: dict[int, Monster] = {1: Monster(), 2: Monster()}  # noqa: RUF012
    last_attacker: int | None = None
    colour: str = ""
    deck: tuple[str, ...] = ("claw", "fang", "horn", "tail", "wing")

    def begin_turn(self):
        return self.changed(colour=("red", "blue")[self.seat - 1])

    def actions(self):
        attack = dicehall.Offer(Attack(seat=3 - self.seat, dice=1), ranges={"dice": (1, 3)})
        return [attack] + [Pass()] * bool(self.deck)

    def throw(self, action):
        is_attack = isinstance(action, Attack)
        return dicehall.Throw(action.dice) if is_attack else dicehall.Draw(1, len(self.deck))

    def merit(self, seat):
        return self.monsters[seat].health

    def after(self, action, faces):
        if action == Pass():
            cards, deck = dicehall.take(self.deck, faces)
            own = self.monsters[self.seat]
            drawn = Monster(own.health, Mood.CALM, own.cards | {*cards})
            return self.changed(monsters=self.monsters | {self.seat: drawn}, deck=deck).end_turn()
        other = self.monsters[action.seat]
        hurt = Monster(other.health - sum(face > 3 for face in faces), Mood.WILD, other.cards)
        after = self.changed(monsters=self.monsters | {action.seat: hurt}, last_attacker=self.seat)
        return after.eliminate(action.seat) if hurt.health <= 0 else after.end_turn()
