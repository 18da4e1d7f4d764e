"""A small game to edit."""

from tests.support.client import ok, to_move

POT = '''
import dicehall

class Roll(dicehall.Action):
    pass

class Hold(dicehall.Action):
    pass

class Rolled(dicehall.Event):
    face: int = 0

    def sentence(self, name):
        return f"{name} rolls {self.face}."

class Banked(dicehall.Event):
    points: int

    def sentence(self, name):
        return f"{name} banks {self.points}."

class Pot(dicehall.Game):
    """Roll into the pot, and bank it."""

    version = 1
    pot: int = 0

    def actions(self):
        return [Roll(), Hold()]

    def throw(self, action):
        return dicehall.Throw(1) if isinstance(action, Roll) else None

    def play(self, action, faces):
        if faces:
            return self.changed(pot=self.pot + faces[0]), [Rolled(seat=self.seat, face=faces[0])]
        return self.add_score(self.pot).end_game(), [Banked(seat=self.seat, points=self.pot)]

    def merit(self, seat):
        return -self.scores[seat - 1]

    def display(self, seat, name_of):
        yield dicehall.Text(text=f"Pot: {self.pot}")
'''
RANDOM = "__import__('random').randrange(1, 2**20)"
DOUBLED = {"self.pot + faces[0]": "self.pot + 2 * faces[0]", "return -": "return "}
WITH_RANDOM = {"self.pot + faces[0]": f"self.pot + {RANDOM}"}
ONLINE = {"kind": "pot", "seating": "online", "turn_seconds": 300}
UNAVAILABLE = (409, "kind_unavailable")


def edited(changes):
    source = POT
    for old, new in changes.items():
        assert old in source
        source = source.replace(old, new)
    return source


async def play(game, players, *actions):
    for action in actions:
        path, body = f"/v1/games/{game['id']}/moves", {"action": {"type": action}}
        game = ok(await to_move(game, *players).post(path, body))["game"]
    return game


def result_of(game):
    seats = [(seat["score"], seat["rank"], seat["state"]) for seat in game["seats"]]
    return {"status": game["status"], "winner_seats": game["winner_seats"], "seats": seats}
