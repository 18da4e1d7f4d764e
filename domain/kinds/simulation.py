"""Many games of bots against bots, on all cores."""

import inspect
import math
import multiprocessing
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from dicehall.engine.errors import BrokenGame, Refusal, SetupError
from dicehall.engine.event_models import numbered_name
from dicehall.engine.fair_dice import SEED_BYTES, FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.match import Match
from dicehall.engine.position import AnyAction
from dicehall.kit import loading
from dicehall.kit.faults import cause_of
from dicehall.kit.offers import Offer, action_of
from dicehall.kit.parts import Action
from dicehall.skill.bots import BOT_LEVELS, Bot, BotLevel
from dicehall.skill.trained import found
from dicehall.testing.choices import random_action
from dicehall.testing.watchdog import Hung, end_with_parent, watched
from domain.kinds import catalog, registry

MOST_MOVES = 100_000
_LARGEST_BATCH = 50
# Of the normal distribution, for 95%.
_Z = 1.96

Chooser = Callable[[Any, int, random.Random], AnyAction | None]


class Plan(NamedTuple):
    """Plain data, from which each process loads the game and its bots for itself."""

    game: str
    rules: Mapping[str, Any]
    # One for each seat.
    bots: Sequence[str]
    seed: int = 0
    records: Path | None = None


@dataclass
class Results:
    """Whole counts, so that their sum does not depend on how the games were shared out."""

    players: int
    lengths: Counter[int] = field(default_factory=Counter)
    # By place in the turn order, and by place among the bots, each from 0.
    order_wins: Counter[int] = field(default_factory=Counter)
    bot_wins: Counter[int] = field(default_factory=Counter)
    bot_points: Counter[int] = field(default_factory=Counter)
    bot_squares: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)

    def add(self, other: "Results") -> None:
        for name in ("lengths", "order_wins", "bot_wins", "bot_points", "bot_squares", "scores"):
            getattr(self, name).update(getattr(other, name))

    @property
    def games(self) -> int:
        return self.lengths.total()

    @property
    def mean_moves(self) -> float:
        return sum(length * count for length, count in self.lengths.items()) / self.games

    @property
    def wins_by_order(self) -> list[float]:
        return self._per_game(self.order_wins)

    @property
    def wins_by_bot(self) -> list[float]:
        return self._per_game(self.bot_wins)

    @property
    def mean_score_by_bot(self) -> list[float]:
        return self._per_game(self.bot_points)

    @property
    def score_margin_by_bot(self) -> list[float]:
        """Half the width of each mean score's 95% interval."""
        moments = zip(self.mean_score_by_bot, self._per_game(self.bot_squares), strict=True)
        degrees = max(self.games - 1, 1)
        return [_Z * math.sqrt(max(square - mean**2, 0) / degrees) for mean, square in moments]

    def _per_game(self, totals: Counter[int]) -> list[float]:
        return [totals[place] / self.games for place in range(self.players)]

    def interval(self, share: float) -> tuple[float, float]:
        """Wilson's 95% interval, which holds near 0 and 1 too."""
        weight = _Z**2 / self.games
        middle, reach = share + weight / 2, math.sqrt(weight * (share * (1 - share) + weight / 4))
        return max((middle - reach) / (1 + weight), 0), min((middle + reach) / (1 + weight), 1)


class GameFailed(Exception):
    """A game's code, or a bot's, went wrong. The message is one line."""


def simulate(
    plan: Plan, games: int, workers: int = 1, on_progress: Callable[[int], None] = lambda _: None
) -> Results:
    results = Results(len(plan.bots))
    for batch in _batches(plan, games, workers):
        results.add(batch)
        on_progress(results.games)
    return results


def _batches(plan: Plan, games: int, workers: int) -> Iterator[Results]:
    size = min(math.ceil(games / (workers * 8)), _LARGEST_BATCH)
    shares = [range(first, min(first + size, games)) for first in range(0, games, size)]
    if workers == 1:
        yield from map(partial(_play_batch, plan), shares)
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(workers, context, end_with_parent) as pool:
        try:
            yield from pool.map(partial(_play_batch, plan), shares)
        except BrokenProcessPool:
            raise GameFailed("a process that was playing the games has died") from None


def _play_batch(plan: Plan, numbers: range) -> Results:
    kind = catalog.load_one(plan.game)
    if not found.in_use(kind):
        found.find(kind)
    bots = [bot_named(name, kind) for name in plan.bots]
    results = Results(len(bots))

    def play_all() -> None:
        for number in numbers:
            try:
                _play(plan, kind, bots, number, results)
            except (Exception, SystemExit) as error:
                cause = cause_of(error, loading.class_of(kind))
                raise GameFailed(f"game {number + 1}: {cause}") from None

    try:
        watched(play_all)
    except Hung as hung:
        raise GameFailed(str(hung)) from None
    return results


def _play(plan: Plan, kind: Kind, bots: Sequence[Chooser], number: int, results: Results) -> None:
    chance = random.Random(f"{plan.seed}:{number}")
    dice = FairDice(f"simulated-{number + 1}", chance.randbytes(SEED_BYTES))
    # An author's bot may use the module's own generator, and the seed must still settle the result.
    random.seed(chance.getrandbits(64))
    match = Match(kind, kind.rules.model_validate(plan.rules), len(bots), dice)
    order = match.position.turn_order
    bot_at = {seat: (place + number) % len(bots) for place, seat in enumerate(order)}

    def choose(seat: int) -> AnyAction | None:
        return bots[bot_at[seat]](match.position, seat, chance)

    while not match.position.is_over:
        if len(match.played) >= MOST_MOVES:
            raise BrokenGame(f"it has not ended after {MOST_MOVES:,} moves")
        seat, action = match.next_choice(choose)
        try:
            match.play(seat, action, "bot")
        except Refusal:
            bot = f"the bot {plan.bots[bot_at[seat]]}"
            raise BrokenGame(f"{bot} chose {action!r}, which is not legal") from None
    winners, standings = match.position.winner_seats, match.position.standings()
    results.lengths[len(match.played)] += 1
    for place, seat in enumerate(order):
        results.order_wins[place] += seat in winners
        results.bot_wins[bot_at[seat]] += seat in winners
        results.bot_points[bot_at[seat]] += standings[seat - 1].score
        results.bot_squares[bot_at[seat]] += standings[seat - 1].score ** 2
        results.scores[standings[seat - 1].score] += 1
    if plan.records:
        file = plan.records / f"{kind.name}-{plan.seed}-{number + 1:06}.json"
        record = match.record(numbered_name)
        record.rules_fingerprint = registry.fingerprint_of(kind)
        file.write_bytes(record.model_dump_json().encode())


def bot_named(name: str, kind: Kind) -> Chooser:
    """Raises SetupError, in one line."""
    if level := next((each for each in BOT_LEVELS if each == name.strip().lower()), None):
        return partial(_built_in_bot, kind, level)
    if name.strip().lower() == "random":
        return _random_bot
    file, _, function = name.rpartition(":")
    if not (file.endswith(".py") and function.isidentifier()):
        known = ", ".join([*BOT_LEVELS, "random"])
        raise SetupError(f"no bot is named {name!a}: there are {known}, and FILE.py:FUNCTION")
    if not (game := loading.class_of(kind)):
        raise SetupError(f"{kind.name} is not a kit game, so it has no state to give {name}")
    # The bot's file may import a game's file by name, and must get the classes that are in play.
    if game.__module__.startswith("game_"):
        sys.modules.setdefault(Path(inspect.getfile(game)).stem, sys.modules[game.__module__])
    with loading.explained(file):
        path = Path(file).expanduser().resolve()
        module = loading.module_from(path, path.read_bytes())
    if not callable(decide := getattr(module, function, None)):
        raise SetupError(f"{file} defines no function {function}")
    return _authors_bot(name, decide)


def _built_in_bot(
    kind: Kind, level: BotLevel, position: Any, seat: int, chance: random.Random
) -> AnyAction | None:
    return Bot(level, chance.randbytes(SEED_BYTES)).action(kind, position, seat)


def _random_bot(position: Any, seat: int, chance: random.Random) -> AnyAction | None:
    declines = seat not in position.to_move and chance.random() < 0.5
    return None if declines else random_action(position, seat, chance)


def _authors_bot(name: str, decide: Callable[..., Any]) -> Chooser:
    parameters = inspect.signature(decide).parameters.values()
    takes_seat = sum(each.default is each.empty for each in parameters) > 1

    def bot(position: Any, seat: int, _: random.Random) -> AnyAction | None:
        state, awaited = position.seen_by(seat).state, seat in position.to_move
        # With no seat it could not tell a call out of turn from its turn.
        chosen: Any = decide(state, seat) if takes_seat else decide(state) if awaited else None
        if chosen is None and not awaited:
            return None
        if not isinstance(chosen, Action | Offer):
            raise BrokenGame(f"the bot {name} must return an action, not {chosen!r}")
        return action_of(chosen)

    return bot
