"""`dicehall train`: a best bot, hints and perhaps a review, from a game's rules alone."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from api.cli.arguments import PlayersOption, RuleOptions, fail, load_game, rules_for
from api.cli.progress import progress
from dicehall.kit.faults import cause_of
from dicehall.kit.loading import class_of
from dicehall.skill.trained import file, found
from dicehall.testing.watchdog import Hung, watched
from dicehall.training.survey import CannotTrain

_MOST_MINUTES = 24 * 60


def train(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A file, or an installed kind.")],
    players: PlayersOption = None,
    rule: RuleOptions = None,
    minutes: Annotated[float, typer.Option(help="How long it may take.")] = 4,
) -> None:
    """Solve a small game, or learn a larger one, and save a file beside the game's.

    Ctrl-C ends the learning early, and keeps the best so far. Exits 1 if what was learnt does not
    beat the game's own bot, and 2 if the game cannot be trained.
    """
    if not 0 < minutes <= _MOST_MINUTES:
        cause = f"must be over 0, and at most {_MOST_MINUTES}"
        raise typer.BadParameter(cause, param_hint="--minutes")
    os.environ.update(found.ONE_THREAD)
    from dicehall.training.trainer import Trainer

    kind = load_game(game)
    players = players or kind.default_players
    rules = rules_for(kind, players, rule)
    if not class_of(kind):
        fail(f"cannot train {kind.name}: it is not a kit game")
    path, earlier = found.path_for(kind, rules, players), None
    if path.is_dir():
        fail(f"cannot write {path}: it is a folder")
    if not os.access(path.parent, os.W_OK):
        fail(f"cannot write {path}: its folder is read-only")
    with suppress(file.Unusable):
        if (saved := file.read(kind, path)).is_for(rules, players):
            earlier = saved
    try:
        with progress("Training") as show:
            trainer = Trainer(minutes * 60, time.monotonic, typer.echo)
            with _first_interrupt(trainer.hurry):
                outcome = watched(
                    lambda: trainer.train(kind, rules, players, earlier),
                    lambda: show(min(trainer.elapsed() / (minutes * 60), 1)),
                )
    except (CannotTrain, Hung) as reason:
        fail(f"cannot train {kind.name}: {reason}")
    except (Exception, SystemExit) as error:
        fail(f"cannot train {kind.name}: {cause_of(error, class_of(kind))}")
    if outcome.is_better:
        _save(path, file.encoded(outcome.trained))
        is_solved = isinstance(outcome.trained.header.contents, file.Solution)
        gains = "advice and reviews" if is_solved else "hints"
        typer.echo(f"Saved {path}, for the best bot and {gains}. Restart a server to use it.")
    elif earlier:
        typer.echo(f"Kept the earlier {path}.")
    else:
        typer.echo("Nothing is saved, as that is no better. More --minutes may help.")
        raise typer.Exit(1)


@contextmanager
def _first_interrupt(act: Callable[[], None]) -> Iterator[None]:
    """Have the first Ctrl-C call `act`. Only the main thread gets signals."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return

    def on_interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, usual)
        act()

    usual = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _save(path: Path, data: bytes) -> None:
    """Replace the file in one step, as a server may be starting."""
    partial = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        fail(f"cannot write {path}: {error.strerror}")
