"""A solved game for the tests."""

import dicehall


class Roll(dicehall.Action):
    """Roll the die."""


class Keep(dicehall.Action):
    """Score the die, less a tip that buys nothing."""

    tip: int = dicehall.number(0, 2)


class Moved(dicehall.Event):
    def sentence(self, name):
        return f"{name} moved."


class SecondTry(dicehall.SolvedGame):
    """Each seat rolls a die, and may roll it once more."""

    min_players, max_players = 1, 3
    board, unit = "best_score", "points"

    face: int = 0
    rolls: int = 0

    def actions(self):
        keep = [dicehall.Offer(Keep(tip=2), ranges={"tip": (0, 2)})] if self.rolls else []
        return [Roll(), *keep] if self.rolls < 2 else keep

    def throw(self, action):
        return dicehall.Throw(1) if action == Roll() else None

    def play(self, action, faces):
        events = [Moved(seat=self.seat)]
        if action == Roll():
            return self.changed(face=faces[0], rolls=self.rolls + 1), events
        after = self.add_score(self.face - action.tip)
        return (after.end_turn() if self.waiting() else after.end_game()), events

    def begin_turn(self):
        return self.changed(face=0, rolls=0)

    def waiting(self):
        return [s for s in self.order[self.order.index(self.seat) + 1 :] if s not in self.out]

    def has_values(self):
        return len(self.order) < 3

    def values(self):
        own = (4.25, max(self.face, 3.5), self.face)[self.rolls]
        ahead = dict.fromkeys(self.waiting(), 4.25) | {self.seat: own}
        return [self.scores[seat - 1] + ahead.get(seat, 0) for seat in self.seats]
