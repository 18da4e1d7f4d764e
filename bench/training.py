"""How well the default bot and `train` play against hand-written bots.

`python -m bench.training [NAME...]` runs some rows only. All times are of CPU, on one thread.
"""

import os
import resource
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import fmean

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from api import garbage
from dicehall.kit import loading
from dicehall.kit.game import arbitrary
from dicehall.kit.parts import Action
from dicehall.kit.search import default_action
from dicehall.kit.tree import State, Tree
from dicehall.skill.trained import file
from dicehall.skill.trained.network import player_of
from dicehall.training.contest import Chooser, contest
from dicehall.training.survey import survey
from dicehall.training.trainer import Trainer

GAMES = 500
MINUTES = 4

ROOT = Path(__file__).parent.parent
FILES = {
    "pig": "dicehall/games/pig.py",
    "cant_stop": "tests/training/games/cant_stop.py",
    "ur": "tests/training/games/ur.py",
    "backgammon": "examples/backgammon.py",
    "shut_the_box": "examples/shut_the_box.py",
}


def _hand_written(state: State) -> Action:
    action: Action = state.bot()
    return action


def _arbitrary(state: State) -> Action:
    """The default bot of release 1.2.0."""
    return arbitrary(state, state.actions())


def _measure(name: str, bot: Chooser, rival: Chooser, games: int) -> None:
    [kind], times = loading.load(str(ROOT / FILES[name])), []
    surveyed = survey(Tree.of(kind), kind.rules.model_validate({}), 2)

    def timed(state: State) -> Action:
        started = time.process_time()
        action = bot(state)
        if surveyed.tree.offers(state)[1:]:
            times.append(time.process_time() - started)
        return action

    result = contest(surveyed, timed, rival, lambda played: played < games)
    print(
        f"Wins {result.challenger:.1%} ± {100 * result.margin:.1f} of {result.games:,} games."
        f" A choice takes {1000 * fmean(times):.2f} ms, and at most {1000 * max(times):.0f}."
    )


def _default(name: str, rival: Chooser) -> None:
    _measure(name, lambda state: default_action(state, state.seat), rival, GAMES)


def _trained(name: str, players: int = 2, games: int = GAMES, **options: object) -> None:
    [kind] = loading.load(str(ROOT / FILES[name]))

    def say(line: str) -> None:
        print(f"At {trainer.elapsed():.1f} s: {line}")

    trainer = Trainer(MINUTES * 60, time.process_time, say)
    trained = trainer.train(kind, kind.rules.model_validate(options), players).trained
    # Linux counts in kilobytes.
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(f"The file has {len(file.encoded(trained)) / 1000:.0f} KB. Peak memory: {memory:.0f} MB.")
    if isinstance(trained.header.contents, file.Network):
        _measure(name, player_of(kind, trained).choose, _hand_written, games)


ROWS: dict[str, Callable[[], None]] = {
    "default-pig": partial(_default, "pig", _hand_written),
    "default-cant-stop": partial(_default, "cant_stop", _arbitrary),
    "solve-shut-the-box": partial(_trained, "shut_the_box", players=1),
    "solve-pig": partial(_trained, "pig", target=20),
    "learn-pig": partial(_trained, "pig", games=2000),
    "learn-cant-stop": partial(_trained, "cant_stop", games=1000),
    "learn-ur": partial(_trained, "ur"),
    "learn-backgammon": partial(_trained, "backgammon"),
}


def main(names: list[str]) -> None:
    if not ROWS.keys() >= set(names):
        sys.exit(f"choose from: {', '.join(ROWS)}")
    garbage.collect_less_often()
    for name in names or ROWS:
        print(f"\n{name}")
        ROWS[name]()


if __name__ == "__main__":
    main(sys.argv[1:])
