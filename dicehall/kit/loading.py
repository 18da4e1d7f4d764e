"""Finding games: those of installed packages, and those in files."""

import hashlib
import inspect
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.metadata import EntryPoint, entry_points
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from dicehall.engine.errors import BrokenGame, SetupError
from dicehall.engine.kind import Kind
from dicehall.kit.art import Addresses, addresses_in, use_addresses
from dicehall.kit.assembly import is_game, kind_of
from dicehall.kit.faults import cause_of
from dicehall.kit.game import BaseGame

GROUP = "dicehall.games"


class Origin(NamedTuple):
    """Enough for another process to load a kind, from a file and art as this one read them."""

    name: str
    file: tuple[Path, bytes, Addresses] | None


_FILES: dict[Kind, tuple[Path, bytes, Addresses]] = {}


def installed_names(built_in: Sequence[Kind]) -> list[str]:
    packaged = {as_kind_name(each.name) for each in _packaged()}
    return [*(kind.name for kind in built_in), *sorted(packaged)]


def is_file(choice: str) -> bool:
    return not choice.isidentifier() and (
        choice.lower().endswith(".py") or Path(choice).name != choice or Path(choice).is_file()
    )


def as_kind_name(typed: str) -> str:
    """`Liar's dice` and `liars-dice` are both `liars_dice`."""
    return re.sub(r"[\s-]+", "_", re.sub(r"['\u2019]", "", typed.strip().lower()))


def load(choice: str, built_in: Sequence[Kind] = ()) -> list[Kind]:
    """Return the games of a file, or the one of that name. Raises SetupError with the cause."""
    if is_file(choice):
        with explained(choice):
            return _from_file(Path(choice).expanduser().resolve())
    name = as_kind_name(choice)
    classic = [kind for kind in built_in if kind.name == name]
    packaged = [each for each in _packaged() if as_kind_name(each.name) == name]
    if len(classic) + len(packaged) > 1:
        raise SetupError(
            f"{packaged[-1].value}: the name {name} is taken by another installed game"
        )
    if not (classic or packaged):
        known = ", ".join(installed_names(built_in))
        raise SetupError(
            f"no game is named {choice!a}: there are {known}; a file ends in .py, "
            "and commas separate games"
        )
    return classic or [_from_package(packaged[0])]


def origin_of(kind: Kind) -> Origin:
    return Origin(kind.name, _FILES.get(kind))


def class_of(kind: Kind) -> type[BaseGame] | None:
    """What its author wrote; None for a classic game."""
    return getattr(kind.position, "game", None)


@cache
def _packaged() -> list[EntryPoint]:
    return list(entry_points(group=GROUP))


def _from_package(entry: EntryPoint) -> Kind:
    with explained(entry.value):
        game = entry.load()
        if not is_game(game):
            raise BrokenGame("an entry point must name a subclass of dicehall.Game")
        kind = _assembled(_with_skill(game))
        if kind.name != as_kind_name(entry.name):
            raise BrokenGame(f"its entry point must be named {kind.name}, not {entry.name}")
        return kind


def _with_skill(game: type[BaseGame]) -> type[BaseGame]:
    """A shipped game has its values and levels in a subclass, so that variants do not get them."""
    if not game.__module__.startswith(f"{GROUP}."):
        return game
    skilled: type[BaseGame] = getattr(import_module(f"{game.__module__}_skill"), game.__name__)
    return skilled


@cache
def _from_file(path: Path) -> list[Kind]:
    return from_source(path, path.read_bytes())


@cache
def module_from(path: Path, source: bytes) -> ModuleType:
    # Not the file's own name, which could hide a library's.
    stem = re.sub(r"\W", "_", path.stem, flags=re.ASCII)
    name = f"game_{hashlib.sha256(bytes(path)).hexdigest()[:12]}.{stem}"
    loader = SourceFileLoader(name, str(path))
    spec = spec_from_loader(name, loader)
    assert spec
    module = sys.modules[name] = module_from_spec(spec)
    # From the source: cached bytecode misses an edit of the same size within the same second.
    try:
        code = loader.source_to_code(source, path)
    except (SyntaxError, ValueError):
        # Python's own words for this are of null bytes, or of a codec.
        if {"\0", "\N{REPLACEMENT CHARACTER}"} & set(source.decode(errors="replace")):
            raise BrokenGame("it is not UTF-8 text; save it as UTF-8") from None
        raise
    exec(code, vars(module))
    return module


@cache
def from_source(path: Path, source: bytes, art: Addresses = ()) -> list[Kind]:
    use_addresses(path, art)
    module = module_from(path, source)
    classes = dict.fromkeys(each for each in vars(module).values() if inspect.isclass(each))
    games = [each for each in classes if is_game(each) and each.__module__ == module.__name__]
    if not games:
        raise BrokenGame("it defines no subclass of dicehall.Game")
    found = [_assembled(game) for game in games]
    _FILES.update(dict.fromkeys(found, (path, source, art or addresses_in(path))))
    return found


def _assembled(game: type[BaseGame]) -> Kind:
    try:
        return kind_of(game)
    except Exception as error:
        raise BrokenGame(cause_of(error, game)) from None


@contextmanager
def explained(source: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise SetupError(f"cannot load {source}: {cause_of(error)}") from None
