"""Finding what an author has written for the kit to use, under a name that the kit never reads."""

import inspect
import re
import sys
from collections.abc import Iterator
from linecache import getlines

from dicehall.engine.errors import did_you_mean
from dicehall.kit.assembly import is_game
from dicehall.kit.extensions import SimultaneousGame, SolvedGame, Teams
from dicehall.kit.game import BaseGame, Game
from dicehall.kit.levels import Levels

# The kit reads this setting, though no base class has it.
_NOT_INHERITED = "same_for_all_seats"


def spelling_warnings(game: type[BaseGame]) -> Iterator[str]:
    """Yield one for each name that is like one of the kit's, and that nothing uses."""
    written = [each for each in game.__mro__ if is_game(each)]
    bases = [each for each in game.__mro__ if each not in written]
    inherited = {name for base in bases for name in _names_in(base)} | {_NOT_INHERITED}
    files = (sys.modules[each.__module__].__file__ or "" for each in written)
    source = "".join(line for file in files for line in getlines(file))
    for owner in written:
        for name in sorted(_names_in(owner) - inherited):
            is_used = re.search(rf"\.{name}\b|[(,]\s*{name}=", source)
            if not is_used and (guess := _guess(owner, name)):
                yield f"{owner.__name__}.{name} is never used{guess}"


def _guess(owner: type[BaseGame], name: str) -> str:
    """A method is taken for one of the kit's methods, and anything else for a setting."""
    is_method = inspect.isroutine(getattr(owner, name, None))
    alike = set() if is_method else {_NOT_INHERITED}
    for base in (BaseGame, Game, Levels, Teams, SolvedGame, SimultaneousGame):
        offered = _names_in(base) - BaseGame.model_fields.keys()
        alike |= {each for each in offered if inspect.isroutine(vars(base).get(each)) == is_method}
        if name in alike:
            return f"; did you mean to extend dicehall.{base.__name__}?"
    return did_you_mean(name, alike)


def _names_in(defined: type) -> set[str]:
    names = {*inspect.get_annotations(defined), *vars(defined)}
    return {name for name in names if not name.startswith(("_", "model_"))}
