"""A game for `fairness.py`, whose bots use the CPU for 0.3 seconds a move."""

import time

import dicehall


class Ponder(dicehall.Action):
    """Pass the turn."""


class Pondered(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} pondered."


class SlowBots(dicehall.Game):
    """The bot takes 20 turns running."""

    min_players = max_players = 2
    turns: int = 0

    def start(self) -> "SlowBots":
        return self.changed(seat=2)

    def actions(self) -> list[Ponder]:
        return [Ponder()]

    def play(self, action: Ponder, faces: tuple[int, ...]) -> tuple["SlowBots", list[Pondered]]:
        after = self.changed(turns=self.turns + 1)
        return after.end_game() if after.turns == 20 else after, [Pondered(seat=self.seat)]

    def bot(self) -> Ponder:
        done = time.thread_time() + 0.3
        while time.thread_time() < done:
            pass
        return Ponder()
