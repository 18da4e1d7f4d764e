"""Seeded random games that look for the faults an author is likely to make."""

import random
import warnings
from collections.abc import Callable
from os import PathLike, fspath

from dicehall.engine.errors import SetupError
from dicehall.engine.kind import Kind
from dicehall.kit import loading
from dicehall.kit.assembly import kind_of
from dicehall.kit.game import BaseGame
from dicehall.testing.controls import Controls
from dicehall.testing.demands import Fault
from dicehall.testing.spelling import spelling_warnings
from dicehall.testing.trial import Trial, leaves_to_default
from dicehall.testing.watchdog import Hung, watched

GAMES = 40

_NEEDS_A_BOT = "it needs a `bot`, as in a game with secrets the default one moves arbitrarily"

Source = type[BaseGame] | str | PathLike[str]


class Unsound(AssertionError):
    """The first fault that `check` found in a game, with the moves that lead to it.

    Example:
        try:
            check(Pig, games=1)
        except Unsound as fault:
            print(fault)
    """


def check(game: Source, *, games: int = GAMES, seed: int = 0) -> None:
    """Play a game's class, file or name at random, and raise Unsound at the first fault.

    Example:
        def test_the_game_is_sound():
            check(Pig, games=100)
    """
    for warning in examine(game, games, seed):
        warnings.warn(warning, stacklevel=2)


def examine(
    game: Source,
    games: int,
    seed: int,
    on_progress: Callable[[float], None] = lambda _: None,
    load: Callable[[str], list[Kind]] = loading.load,
) -> list[str]:
    """Returns the warnings. `on_progress` is given the share done, several times a second."""
    trial: Trial | None = None
    done = 0.0

    def run_trials() -> list[str]:
        nonlocal trial, done
        kinds = [kind_of(game)] if isinstance(game, type) else load(fspath(game))
        found: list[str] = []
        for kind in kinds:
            controls = Controls()
            for number in range(games):
                trial = Trial(kind, number, random.Random(f"{seed}:{number}"), controls)
                trial.run()
                done += 1 / (games * len(kinds))
            written = loading.class_of(kind)
            slips = spelling_warnings(written) if written else ()
            found += (f"{kind.name}: {warning}" for warning in (*slips, *controls.warnings()))
            if kind.has_secrets and leaves_to_default(kind, "bot"):
                found.append(f"{kind.name}: {_NEEDS_A_BOT}")
        return found

    try:
        return watched(run_trials, lambda: on_progress(done))
    except (Fault, Hung) as fault:
        if trial is None:
            raise SetupError(f"cannot load {game}: {fault}") from None
        raise Unsound(trial.report(str(fault))) from fault.__cause__
