"""Playing kit games with chosen faces, and over HTTP."""

from domain.rules.kit.assembly import kind_of
from domain.rules.position import RESIGN
from tests.support.client import ok, to_move
from tests.support.seats import current_seat


class Table:
    """A game whose seats move in numerical order, and whose dice show what the test says."""

    def __init__(self, game, players=2, **options):
        self.kind = kind_of(game)
        self.position = self.kind.position.start(self.kind.rules(**options), range(1, players + 1))

    @property
    def state(self):
        return self.position.state

    @property
    def ranks(self):
        return [standing.rank for standing in self.position.standings()]

    def play(self, action, *faces):
        seat = current_seat(self.position)
        assert self.position.check(seat, action).dice == len(faces)
        self.position, self.effects = self.position.apply(seat, action, faces)

    def resign(self, seat):
        self.position.check(seat, RESIGN)
        self.position, self.effects = self.position.apply(seat, RESIGN, ())

    def let_bots_play(self, chance):
        while seat := current_seat(self.position):
            action = self.position.bot_action(current_seat(self.position))
            dice, sides = self.position.check(seat, action)
            self.play(action, *(chance.randint(1, sides) for _ in range(dice)))


def move(player, game, type_, key=None, **arguments):
    return player.act(game, "moves", key, action={"type": type_, **arguments})


async def play_to_the_end(game, *players):
    """Each takes the last action on offer, which in our games never stalls."""
    while game["status"] == "active":
        reply = await to_move(game, *players).act(game, "moves", action=game["actions"][-1])
        game = ok(reply)["game"]
    return game
