"""Seeded random games that look for the faults an author is likely to make."""

import json
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import PathLike, fspath
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import from_json, to_json

from domain import catalog
from domain.games.game import numbered_name
from domain.rules import record
from domain.rules.errors import Refusal
from domain.rules.fair_dice import SEED_BYTES, FairDice
from domain.rules.feats import Feat
from domain.rules.happenings import Telling
from domain.rules.kind import Kind
from domain.rules.kit.assembly import kind_of
from domain.rules.kit.game import BaseGame
from domain.rules.kit.parts import Event
from domain.rules.moves import Move, Mover, Played, make_move_and_steps, make_steps
from domain.rules.options import Rules, Table
from domain.rules.position import RESIGN, AnyAction, Effect, Position

T = TypeVar("T")

GAMES = 40
MOST_MOVES = 10_000

_MOST_SEATS = 8
_MOVES_SHOWN = 200
_RESIGNING = 0.03


class Unsound(AssertionError):
    """The first fault found in a game, with the moves that lead to it."""


class _Fault(Exception):
    pass


def check(game: type[BaseGame] | str | PathLike[str], *, games: int = GAMES, seed: int = 0) -> None:
    """Play a game's class, file or name at random. Raises Unsound at the first fault."""
    for kind in [kind_of(game)] if isinstance(game, type) else catalog.load(fspath(game)):
        for number in range(games):
            _Trial(kind, number, random.Random(f"{seed}:{number}")).run()


class _Trial:
    """One game. They take turns to be played by bots, by timeouts, and with resignations."""

    def __init__(self, kind: Kind, number: int, chance: random.Random) -> None:
        self._kind, self._chance = kind, chance
        tables = [n for n in kind.player_counts if n <= _MOST_SEATS] or [kind.min_players]
        self._players = chance.choice(tables) if number >= len(tables) else tables[number]
        self._rules = _some_rules(kind, self._players, chance, varied=number >= len(tables))
        self._style = ("random", "resigning", "bots", "resigning", "timeouts")[number % 5]
        self._dice = FairDice("check", chance.randbytes(SEED_BYTES))
        self._moves: list[record.RecordedMove] = []
        self._story: list[str] = []

    def run(self) -> None:
        try:
            self._play()
        except _Fault as fault:
            raise Unsound(self._report(str(fault))) from fault.__cause__

    def _play(self) -> None:
        order = self._dice.order(self._players)
        with _blamed("it cannot start"):
            self._rules.is_ranked(Table(self._players))
            position = _twice(lambda: self._kind.position.start(self._rules, order))
            position = self._note(make_steps(position, 0, "", self._dice)) or position
        while not self._inspect(position).is_over:
            if len(self._moves) == MOST_MOVES:
                raise _Fault(f"it does not end, after {MOST_MOVES:,} moves ({self._style})")
            position = self._move(position)
        with _blamed("it cannot be settled"):
            self._settle(position)
        played = record.of(
            self._kind, self._rules, self._dice, position, self._moves, numbered_name
        )
        with _blamed("its record does not verify"):
            record.verify(record.Record.model_validate_json(to_json(played)), kind=self._kind)

    def _inspect(self, position: Position) -> Position:
        """Store it, and show it to everyone."""
        with _blamed("it does not survive being stored"):
            rules = self._kind.rules.model_validate_json(self._rules.model_dump_json())
            if (restored := self._kind.position.restored(rules, position.stored())) != position:
                raise _Fault(f"it does not survive being stored: {_contrast(position, restored)}")
        with _blamed("it cannot be shown"), _unchanged(position):
            for seat in (None, self._chance.randint(1, self._players)):
                seen = position.seen_by(seat)
                to_json((seen.shown(seat, numbered_name), seen.standings(), seen.offered(seat)))
                if self._kind.odds and not self._kind.odds_work and not seen.is_over:
                    self._kind.odds(seen)
        return position

    def _move(self, position: Position) -> Position:
        with _blamed("it cannot offer or choose an action"), _unchanged(position):
            seat, action, by = self._choose(position)
        move = Move(len(self._moves) + 1, seat, action, "", by)
        self._story.append(f"{move.number}. seat {seat}: {json.dumps(action.described())}")
        with _blamed("it refuses, or fails on, an action that it offered"), _unchanged(position):
            sent = move._replace(
                action=position.read_action(from_json(to_json(action.described())))
            )
            played = _twice(lambda: make_move_and_steps(position, sent, self._dice))
        return self._note(played) or position

    def _note(self, played: list[Played]) -> Position | None:
        for move, _, effects in played:
            self._moves.append(record.move_of(self._kind, effects[0].data))
            if move.by == "rules":
                self._story.append(f"{move.number}. the rules: {move.action.type}")
            if faces := self._moves[-1].faces:
                self._story[-1] += f" rolls {faces}"
            with _blamed("its events cannot be told"):
                for effect in effects:
                    self._tell(effect)
        return played[-1].position if played else None

    def _choose(self, position: Position) -> tuple[int, AnyAction, Mover]:
        seat = self._chance.choice(position.to_move)
        offered = _twice(lambda: position.actions(seat))
        if not offered:
            raise _Fault(f"it does not end: seat {seat} has no action, and the game is not over")
        if position.seen_by(seat).actions(seat) != offered:
            raise _Fault(f"seat {seat} cannot tell its actions from what seen_by leaves it")
        if self._style == "resigning" and self._chance.random() < _RESIGNING:
            standings = enumerate(position.standings(), 1)
            playing = [seat for seat, standing in standings if standing.state == "playing"]
            return self._chance.choice(playing), RESIGN, "player"
        if self._style in ("bots", "timeouts") and not (self._kind.solo and not self._kind.shapes):
            decide = position.bot_action if self._style == "bots" else position.timeout_action
            action = _twice(lambda: decide(seat))
            if action is None or not position.allows(seat, action):
                raise _Fault(f"its {self._style} chose {action!r}, which is not among its actions")
            return seat, action, "bot" if self._style == "bots" else "timeout"
        # By type first, or one with many arguments would crowd out the rest.
        chosen = self._chance.choice(sorted({action.type for action in offered}))
        return seat, self._chance.choice([a for a in offered if a.type == chosen]), "player"

    def _tell(self, effect: Effect) -> None:
        if happening := self._kind.happenings.get(effect.type):
            event = happening.restored(from_json(to_json(effect.data)))
            seats = (None, *range(1, self._players + 1))
            for seen in map(event.seen_by, seats) if isinstance(event, Event) else [event]:
                if not isinstance(seen.tell(Telling("Someone", numbered_name)), str):
                    raise _Fault(f"the sentence of {effect.type} is not text")

    def _settle(self, position: Position) -> None:
        for seat, standing in enumerate(position.standings(), 1):
            won, details = seat in position.winner_seats, position.details()
            feat = Feat(
                self._kind.name, True, False, won, standing.score, details, (), 1, 1, position, seat
            )
            for achievement in self._kind.achievements:
                achievement.earned_by(feat)

    def _report(self, fault: str) -> str:
        setup = f"players: {self._players}, rules: {self._rules.model_dump_json()}"
        skipped = len(self._story) - _MOVES_SHOWN
        story = [f"({skipped:,} earlier moves)"] * (skipped > 0) + self._story[-_MOVES_SHOWN:]
        return "\n  ".join([f"{self._kind.name}: {fault}", setup, *story])


def _some_rules(kind: Kind, players: int, chance: random.Random, *, varied: bool) -> Rules:
    """The defaults, or some of each option's other values. Not the highest, which can be slow."""
    options = {}
    for name, schema in kind.rules.model_json_schema()["properties"].items():
        forms = schema.get("anyOf", [schema])
        if varied and (values := [each for form in forms for each in _edges_of(form)]):
            options[name] = chance.choice([*values, schema.get("default", values[0])])
    with suppress(ValidationError, Refusal):
        rules = kind.rules.model_validate(options)
        rules.check_table(Table(players))
        return rules
    return kind.rules.model_validate({})


def _edges_of(form: dict[str, Any]) -> list[Any]:
    if "minimum" in form:
        narrow = form.get("maximum", 1000) - form["minimum"] <= 20
        return [form["minimum"], *([form["maximum"]] if narrow else [])]
    by_type: dict[object, list[Any]] = {"null": [None], "boolean": [True, False]}
    return form.get("enum") or by_type.get(form.get("type"), [])


def _contrast(one: object, other: object) -> str:
    """The two, around where they first differ."""
    texts = [str(one), str(other)]
    differing = (place for place, (a, b) in enumerate(zip(*texts, strict=False)) if a != b)
    start = max(next(differing, 0) - 40, 0)
    return ", and then ".join(f"...{text[start : start + 80]}..." for text in texts)


def _twice(step: Callable[[], T]) -> T:
    first = step()
    if (second := step()) != first:
        raise _Fault(f"it is not deterministic: the same step gave {_contrast(first, second)}")
    return first


@contextmanager
def _unchanged(position: Position) -> Iterator[None]:
    """Comes before any other fault in the step, as it would be their cause."""
    before = position.stored()
    try:
        yield
    finally:
        if (after := position.stored()) != before:
            raise _Fault(f"it changes its state in place: {_contrast(before, after)}")


@contextmanager
def _blamed(fault: str) -> Iterator[None]:
    try:
        yield
    except _Fault:
        raise
    except Exception as error:
        raise _Fault(f"{fault}: {catalog.cause_of(error)}") from error
