"""One move from check to effects: the step that the server, terminal and verifier share."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from dicehall.engine.errors import BrokenGame
from dicehall.engine.position import AnyAction, Effect, Position

Mover = Literal["player", "bot", "timeout", "rules"]

MOST_STEPS = 200


class Chance(Protocol):
    """FairDice, or in an author's test the faces that it gives."""

    def order(self, players: int) -> list[int]: ...

    def throw(self, move: int, client_seed: str, sides: Iterable[int]) -> list[int]: ...


class Move(NamedTuple):
    number: int
    seat: int
    action: AnyAction
    client_seed: str = ""
    by: Mover = "player"


class Played(NamedTuple):
    """A move, and the position after it. Its first effect holds all that a record needs."""

    move: Move
    position: Position
    effects: list[Effect]


def is_provisional(played: Sequence[Played]) -> bool:
    """Whether a player could make this move, with its steps, again and again to buy time."""
    move = played[0].move
    return move.by == "player" and played[-1].position.is_provisional(move.seat, move.action)


def make_move(position: Position, move: Move, dice: Chance) -> Played:
    throw = position.check(move.seat, move.action)
    faces = dice.throw(move.number, move.client_seed, throw.each)
    after, (own, *others) = position.apply(move.seat, move.action, faces)
    recorded = {
        **own.data,
        "move": move.number,
        "action": move.action.type,
        "client_seed": move.client_seed,
        "by": move.by,
    }
    return Played(move, after, [Effect(own.type, recorded), *others])


def _make_new_move(position: Position, move: Move, dice: Chance) -> Played:
    """A record's moves are spared this check, so that games of any release replay."""
    played = make_move(position, move, dice)
    played.position.check_new(played.effects)
    return played


def make_steps(position: Position, moves_made: int, seed: str, dice: Chance) -> list[Played]:
    """The moves that the rules now make themselves, with the client seed of what led to them."""
    steps: list[Played] = []
    while step := position.next_step():
        if len(steps) == MOST_STEPS:
            raise BrokenGame(f"its rules make over {MOST_STEPS} steps with nobody's move between")
        move = Move(moves_made + len(steps) + 1, *step, seed, "rules")
        steps.append(_make_new_move(position, move, dice))
        position = steps[-1].position
    return steps


def make_move_and_steps(position: Position, move: Move, dice: Chance) -> list[Played]:
    first = _make_new_move(position, move, dice)
    return [first, *make_steps(first.position, move.number, move.client_seed, dice)]
