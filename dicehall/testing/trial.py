"""One of the checker's games, and all that it tries at each move."""

import json
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from pydantic_core import from_json, to_json

from dicehall.engine import record
from dicehall.engine.achievements import try_out
from dicehall.engine.errors import BrokenGame
from dicehall.engine.event_models import NarrationContext, numbered_name
from dicehall.engine.fair_dice import SEED_BYTES, FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.match import Match
from dicehall.engine.moves import Mover, Played
from dicehall.engine.options import Table
from dicehall.engine.position import RESIGN, AnyAction, Position
from dicehall.kit.extensions import SimultaneousGame
from dicehall.kit.faults import cause_of
from dicehall.kit.game import Game
from dicehall.kit.loading import class_of
from dicehall.kit.offers import Offer
from dicehall.kit.parts import Event
from dicehall.skill.bots import Bot, distinct_bot_levels
from dicehall.testing.choices import offers_of, random_action, some_rules, with_numbers
from dicehall.testing.controls import Controls
from dicehall.testing.demands import (
    Fault,
    check_actions,
    check_teams,
    check_values,
    contrast,
    decision,
    require_same,
    twice,
    unchanged,
)
from dicehall.testing.leaks import check_choice_is_hidden, check_state_hides_too

MOST_MOVES = 10_000

_MOST_SEATS = 8
_MOVES_SHOWN = 200
_RANGES_TRIED = 6
_RESIGNING = 0.03
_CALLING = 0.3


class Trial:
    """Trials take turns to be played at random, by bots, by timeouts, and with resignations."""

    def __init__(self, kind: Kind, number: int, chance: random.Random, controls: Controls) -> None:
        self._kind, self._chance, self._controls = kind, chance, controls
        tables = [n for n in kind.player_counts if n <= _MOST_SEATS] or [kind.min_players]
        self._players = chance.choice(tables) if number >= len(tables) else tables[number]
        self._rules = some_rules(kind, self._players, chance, varied=number >= len(tables))
        self._style = ("random", "resigning", "bots", "resigning", "timeouts")[number % 5]
        self._dice = FairDice("check", chance.randbytes(SEED_BYTES))
        self._viewers = (None, *range(1, self._players + 1))
        self._story: list[str] = []

    def run(self) -> None:
        with self._blamed("it cannot start"):
            self._rules.is_ranked(Table(self._players))
            twice("start or begin_turn", lambda: self._start().position)
            match = self._start()
        with self._blamed("its lobby cannot be shown"):
            lobby = self._kind.position.start(self._rules, range(1, self._players + 1))
            check_teams(lobby)
            for viewer in self._viewers:
                self._show(lobby, viewer, to_move=())
        self._note(match.played)
        while not match.position.is_over:
            if len(match.played) >= MOST_MOVES:
                raise Fault(f"it does not end, after {MOST_MOVES:,} moves ({self._style})")
            self._take_turn(match)
        self._inspect(match.position, self._chance.randint(1, self._players))
        with self._blamed("it cannot be settled"):
            try_out(self._kind.name, self._kind.achievements, match.position)
            resigned = {each.move.seat for each in match.played if each.move.action == RESIGN}
            if resigned & set(match.position.winner_seats):
                raise BrokenGame("resign lets a seat win by resigning; eliminate that seat")
        with self._blamed("its record does not verify"):
            saved = to_json(match.record(numbered_name))
            record.verify(self._kind, record.Record.model_validate_json(saved))

    def _start(self) -> Match[FairDice]:
        return Match(self._kind, self._rules, self._players, self._dice)

    def _take_turn(self, match: Match[FairDice]) -> None:
        position = match.position
        with self._blamed("it cannot offer or choose an action"), unchanged(position):
            for each in (*position.to_move, *match.callers()):
                check_actions(position, each)
            seat, action, by = self._choose(match)
        self._inspect(position, seat)
        self._try_ends_of_ranges(match, seat)
        if len(position.to_move) > 1:
            with self._blamed("the order of moves matters"):
                self._try_orders(match)
        before = match.fork()
        self._move(match, seat, action, by)
        if self._kind.has_secrets and position.may_act(seat):
            with self._blamed("another action that it offered fails, or is not kept secret"):
                check_choice_is_hidden(before, seat)

    def _inspect(self, position: Position, seat: int) -> None:
        """Store it, and show it to that seat and one other viewer."""
        with self._blamed("it does not survive being stored"):
            rules = self._kind.rules.model_validate_json(self._rules.model_dump_json())
            if (restored := self._kind.position.restored(rules, position.stored())) != position:
                raise Fault(f"it does not survive being stored: {contrast(position, restored)}")
        other = self._chance.choice([None, self._chance.randint(1, self._players)])
        with self._blamed("it cannot be shown"), unchanged(position):
            check_teams(position)
            shown = {
                viewer: self._show(position, viewer, position.to_move) for viewer in (seat, other)
            }
            if self._kind.same_for_all_seats and shown[seat] != shown[other]:
                raise BrokenGame("same_for_all_seats is set, but view or display depends on seat")
            for viewer in () if position.is_over else shown:
                if viewer:
                    self._controls.note(position, viewer, shown[viewer].get("display", ()))
                if self._kind.odds and self._kind.shapes:
                    self._kind.odds(position.seen_by(viewer))
        if self._style == "bots" and self._kind.shapes and not position.is_over:
            with self._blamed("its values fail"), unchanged(position):
                check_values(self._kind, position)

    def _show(
        self, position: Position, viewer: int | None, to_move: Sequence[int]
    ) -> dict[str, Any]:
        seen = position.seen_by(viewer)
        shown = self._kind.shown_to(viewer, seen, to_move, numbered_name)
        to_json((shown, seen.standings()))
        return shown

    def _choose(self, match: Match[FairDice]) -> tuple[int, AnyAction, Mover]:
        position, chance = match.position, self._chance
        if self._style == "resigning" and chance.random() < _RESIGNING:
            standings = enumerate(position.standings(), 1)
            playing = [seat for seat, standing in standings if standing.state == "playing"]
            return chance.choice(playing), RESIGN, "player"
        if self._style == "bots":
            bot = Bot(chance.choice(distinct_bot_levels(self._kind)), chance.randbytes(SEED_BYTES))
            name = "bot" if bot.level == "normal" else f"{bot.level} bot"
            decide = partial(bot.action, self._kind, position)
            if bot.level != "normal" or not _searches(self._kind, "bot"):
                return *match.next_choice(partial(decision, position, name, decide)), "bot"
        seat = chance.choice(position.to_move)
        if self._style == "timeouts" and not _searches(self._kind, "bot", "timeout"):
            return seat, decision(position, "timeout", position.timeout_action, seat), "timeout"
        if (callers := match.callers()) and chance.random() < _CALLING:
            seat = chance.choice(callers)
        return seat, random_action(position, seat, chance), "player"

    def _try_ends_of_ranges(self, match: Match[FairDice], seat: int) -> None:
        offers = offers_of(match.position, seat)
        ranged = [offer for offer in offers if isinstance(offer, Offer) and offer.ranges]
        for offer in self._chance.sample(ranged, min(len(ranged), _RANGES_TRIED)):
            for end in (0, 1):
                numbers = {name: ends[end] for name, ends in offer.ranges.items()}
                with self._blamed(f"it refuses {numbers}, the end of a range that it offered"):
                    action = with_numbers(match.position, offer, numbers)
                with self._aside(match) as fork:
                    self._move(fork, seat, action)

    def _try_orders(self, match: Match[FairDice]) -> None:
        """Awaited seats choose at once, so their moves may arrive in any order."""
        awaited = match.position.to_move
        shuffled = self._chance.sample(awaited, len(awaited))
        chosen = [(seat, random_action(match.position, seat, self._chance)) for seat in shuffled]
        orders: list[Sequence[tuple[int, AnyAction]]] = [chosen, chosen[::-1]]
        if self._style == "resigning":
            # Chance alone seldom has the last awaited seat resign.
            orders.append([*chosen[:-1], (shuffled[-1], RESIGN)])
        for order in orders:
            with self._aside(match) as fork:
                current = set(awaited)
                for seat, action in order:
                    if seat not in current:
                        continue
                    if not fork.position.allows(seat, action):
                        raise BrokenGame(
                            f"seats {list(awaited)} move at once, but after the others' moves "
                            f"seat {seat} may no longer play {action!r}, which its actions offered"
                        )
                    # A server calls a move stale after a step, or once its seat was not awaited.
                    stepped = len(self._move(fork, seat, action)) > 1
                    current &= set(() if stepped else fork.position.to_move)

    @contextmanager
    def _aside(self, match: Match[FairDice]) -> Iterator[Match[FairDice]]:
        """Moves that stay in the story only if they lead to a fault."""
        told = len(self._story)
        yield match.fork()
        del self._story[told:]

    def _move(
        self, match: Match[FairDice], seat: int, action: AnyAction, by: Mover = "player"
    ) -> list[Played]:
        position, again = match.position, match.fork()
        self._story.append(
            f"{len(match.played) + 1}. seat {seat}: {json.dumps(action.described())}"
        )
        with (
            self._blamed("it refuses, or fails on, an action that it offered"),
            unchanged(position),
        ):
            sent = position.read_action(from_json(to_json(action.described())))
            played = match.play(seat, sent, by)
            require_same("throw or play", played, again.play(seat, sent, by))
        with self._blamed("it lets a player undo their luck"):
            has_thrown = any(each.effects[0].data.get("faces") for each in played)
            if has_thrown and match.position.is_provisional(seat, sent):
                raise BrokenGame("a TakeBack must not throw dice, or be offered after a throw")
        self._note(played)
        return played

    def _note(self, played: list[Played]) -> None:
        for before_a_step in played[:-1]:
            with self._blamed("its replay cannot be shown"):
                for viewer in self._viewers:
                    self._show(before_a_step.position, viewer, before_a_step.position.to_move)
        for move, _, effects in played:
            if move.by == "rules":
                self._story.append(f"{move.number}. the rules: {move.action.type}")
            if faces := effects[0].data.get("faces"):
                self._story[-1] += f" rolls {faces}"
            with self._blamed("its events cannot be told"):
                for name, data in effects:
                    if event_model := self._kind.event_models.get(name):
                        self._tell(event_model.restored(from_json(to_json(data))))

    def _tell(self, event: Any) -> None:
        name = type(event).__name__
        for seen in map(event.seen_by, self._viewers) if isinstance(event, Event) else [event]:
            if not isinstance(seen, type(event)):
                raise BrokenGame(f"{name}.seen_by must return a copy of the event")
            check_state_hides_too(self._kind, event, seen)
            for viewer in self._viewers if isinstance(event, Event) else [None]:
                context = NarrationContext("Someone", numbered_name, viewer=viewer)
                if not isinstance(seen.tell(context), str):
                    raise BrokenGame(f"the sentence of {name} is not text")

    @contextmanager
    def _blamed(self, fault: str) -> Iterator[None]:
        try:
            yield
        except Fault:
            raise
        except (Exception, SystemExit) as error:
            raise Fault(f"{fault}: {cause_of(error, class_of(self._kind))}") from error

    def report(self, fault: str) -> str:
        setup = f"players: {self._players}, rules: {self._rules.model_dump_json()}"
        skipped = len(self._story) - _MOVES_SHOWN
        story = [f"({skipped:,} earlier moves)"] * (skipped > 0) + self._story[-_MOVES_SHOWN:]
        return "\n  ".join([f"{self._kind.name}: {fault}", setup, *story])


def _searches(kind: Kind, *methods: str) -> bool:
    """The default bot's search is slow, and not the author's, so random moves stand in for it."""
    return not kind.has_secrets and leaves_to_default(kind, *methods)


def leaves_to_default(kind: Kind, *methods: str) -> bool:
    """Say whether it is a kit game that defines none of these."""
    game, base = class_of(kind), SimultaneousGame if kind.simultaneous else Game
    return all(getattr(game, name, None) is getattr(base, name) for name in methods)
