"""Saying in one line what went wrong in a game's code, and where."""

import inspect
import linecache
import re
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path
from types import FrameType

from dicehall.engine.errors import BrokenGame, did_you_mean
from dicehall.kit.assembly import is_game
from dicehall.kit.exit_guard import OWN_PACKAGES
from dicehall.kit.game import BaseGame

# pydantic's wording, for an author who need not know that the kit is built on it.
_PLAINER = {
    r"BaseModel\.__init__\(\) takes 1 positional.*": 'give fields by name, as in Text(text="Hi")',
    r" For further information visit \S+": "",
}
_UNTYPED = re.compile(r"A non-annotated attribute was detected: `(\w+) =")


def cause_of(error: BaseException, game: type[BaseGame] | None = None) -> str:
    """One line, with the place in a game's own code where there is one."""
    words = " ".join(str(getattr(error, "strerror", None) or error).split())
    if untyped := _UNTYPED.match(words):
        guess = did_you_mean(untyped[1], BaseGame.__class_vars__)
        return f"{untyped[1]} has no type, and is no setting of the kit{guess}{blame(error, game)}"
    for theirs, ours in _PLAINER.items():
        words = re.sub(theirs, ours, words)
    cause = words if isinstance(error, BrokenGame | OSError) else f"{type(error).__name__}: {words}"
    return cause.removesuffix(": ") + blame(error, game)


def place_of(stack: Iterable[tuple[FrameType, int]]) -> str:
    """The innermost line of a game's own, as " (pig.py, line 7)", of frames from the outermost."""
    own = [(frame.f_code.co_filename, line) for frame, line in stack if is_in_a_game(frame)]
    return _place(*own[-1]) if own else ""


def blame(error: BaseException, game: type[BaseGame] | None = None) -> str:
    """As `place_of`. If the game's code was not running, the method or class that is named."""
    stack = list(traceback.walk_tb(error.__traceback__))
    if (place := place_of(stack)) or not (game or isinstance(error, BrokenGame)):
        return place
    positions = (frame.f_locals.get(name) for frame, _ in stack for name in ("self", "cls"))
    in_play = next(filter(is_game, (getattr(each, "game", None) for each in positions)), None)
    if not (game := game or in_play):
        return ""
    beside = vars(sys.modules[game.__module__])
    # The kit's complaints name the method, but for those about the state that `play` leaves.
    for name in (*re.findall(r"\w+", str(error)), *["play"] * bool(in_play)):
        found = inspect.unwrap(getattr(game, name, blame))
        if inspect.isfunction(found) and not found.__module__.startswith(OWN_PACKAGES):
            return _place(found.__code__.co_filename, found.__code__.co_firstlineno)
        part = beside.get(name)
        if inspect.isclass(part) and part.__module__ == game.__module__ and part is not game:
            return _place_of_class(part)
    return _place_of_class(game)


def _place_of_class(defined: type) -> str:
    # `inspect` would look for it by its qualified name, which the kit changes.
    path, heading = inspect.getfile(defined), re.compile(rf"\s*class {defined.__name__}\b")
    lines = enumerate(linecache.getlines(path), 1)
    return next((_place(path, number) for number, line in lines if heading.match(line)), "")


def is_in_a_game(frame: FrameType) -> bool:
    module = str(frame.f_globals.get("__name__"))
    games = (each for each in list(frame.f_globals.values()) if is_game(each))
    return module.startswith("game_") or any(game.__module__ == module for game in games)


def _place(path: str, line: int) -> str:
    return f" ({Path(path).name}, line {line})"
