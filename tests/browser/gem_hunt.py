"""A game with the shapes of action and display that no shipped game has."""

from typing import Literal

import dicehall

MARKUP = "<b>bold</b><img src=x>"


class Roll(dicehall.Action):
    dice: dicehall.Numbers


class Take(dicehall.Action):
    die: int


class Trade(dicehall.Action):
    dice: dicehall.Numbers
    gem: Literal["ruby", "black_pearl"]


class Did(dicehall.Event):
    def sentence(self, name):
        return f"{name} did {MARKUP}."


class Prospect(dicehall.Model):
    seat: int
    win_probability: float


class Odds(dicehall.Model):
    steps_left: int
    ruby_chance: float
    advice: str
    seats: tuple[Prospect, ...]


class GemHunt(dicehall.Game):
    """Roll, take two dice, and trade two for a gem."""

    min_players = max_players = 1

    dice: tuple[int | None, ...] = (None, None, None)
    step: int = 0

    def actions(self):
        trades = [
            Trade(dice=(1, 2), gem="ruby"),
            Trade(dice=(1, 3), gem="ruby"),
            Trade(dice=(1, 3), gem="black_pearl"),
        ]
        return [[Roll(dice=(1, 2, 3))], [Take(die=1), Take(die=3)], [Take(die=2)], trades][
            self.step
        ]

    def throw(self, action):
        return None if self.step else dicehall.Throw(3, 20)

    def play(self, action, faces):
        after = self.changed(dice=faces or self.dice, step=self.step + 1)
        return after.end_game() if after.step == 4 else after, [Did(seat=self.seat)]

    def odds(self) -> Odds:
        seats = (Prospect(seat=1, win_probability=0.9975),)
        return Odds(steps_left=4 - self.step, ruby_chance=2 / 3, advice=MARKUP, seats=seats)

    def display(self, seat, name_of):
        yield dicehall.Text(text=MARKUP)
        yield dicehall.Dice(faces=self.dice, sides=20, pick=self.step > 0, label=MARKUP)
        yield dicehall.Grid(columns=[MARKUP], rows=[[MARKUP]], label=MARKUP)
