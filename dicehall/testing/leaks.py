"""Finding what a game hides in one place and gives away in another."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from dicehall.engine.errors import BrokenGame
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.match import Match
from dicehall.engine.moves import Move, Played, make_move
from dicehall.kit.game import BaseGame
from dicehall.kit.loading import class_of
from dicehall.kit.parts import Event


def check_state_hides_too(kind: Kind, whole: Event, seen: Event) -> None:
    game = class_of(kind)
    if game and seen != whole and (game.seen_by, game.view) == (BaseGame.seen_by, BaseGame.view):
        raise BrokenGame(
            f"{type(whole).__name__} hides something, but everyone is sent every field of "
            f"{game.__name__}; define seen_by there too"
        )


def check_choice_is_hidden(match: Match[FairDice], seat: int) -> None:
    """Two moves that a spectator is not meant to tell apart must be logged alike."""
    kind, position, number = match.kind, match.position, len(match.played) + 1
    actions = {action.type: action for action in position.actions(seat)}
    moves = (Move(number, seat, action) for action in actions.values())
    for first, other in combinations([make_move(position, move, match.dice) for move in moves], 2):
        if first.position != other.position and _public(kind, first) == _public(kind, other):
            one, another = (type(each.move.action).__name__ for each in (first, other))
            raise BrokenGame(
                f"{one} and {another} differ only in secret, but the log shows an action's type "
                "to all; make them one action, with the choice in a field"
            )


def _public(kind: Kind, played: Played) -> list[object]:
    def seen(name: str, data: Mapping[str, Any]) -> object:
        event = kind.event_models[name].restored(data)
        return event.seen_by(None) if isinstance(event, Event) else event

    return [played.position.seen_by(None), *(seen(*effect) for effect in played.effects)]
