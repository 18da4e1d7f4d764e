"""A digest of a game's rules, which no edit to its comments, display or bots changes."""

import ast
import hashlib
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from functools import cache

from dicehall.engine.kind import Kind
from dicehall.kit.assembly import is_game
from dicehall.kit.loading import class_of, origin_of

# What the engine reads or calls to play a game.
_RULES = frozenset(
    {"start", "begin_turn", "actions", "throw", "play", "resign", "merit", "to_move"}
    | {"seats", "score", "changed", "add_score", "end_turn", "end_game", "eliminate"}
    | {"team_of", "winners"}
)
# Settings of a game's class that have no part in play.
_DESCRIPTIVE = frozenset({"__doc__", "name", "board", "achievements", "same_for_all_seats"})
# Any other decorator may register its function, which then runs without being named.
_PLAIN_DECORATORS = frozenset(
    {"property", "staticmethod", "classmethod", "functools", "cache", "lru_cache", "dataclass"}
)
_LOOKS_UP_NAMES = frozenset({"getattr", "globals", "eval", "methodcaller", "attrgetter"})
_NOT_RULES = frozenset(
    {"display", "view", "odds", "sentence", "bot", "easy_bot", "best_bot", "timeout"}
)


@cache
def rules_fingerprint(kind: Kind) -> str:
    """Return a digest of the code that a kit game's rules can reach by name.

    Games with one fingerprint play alike. Helper modules that they import are not read.
    """
    game = class_of(kind)
    assert game
    classes = [each for each in game.__mro__ if is_game(each)]
    file = origin_of(kind).file
    modules = [
        # The file may have been edited since it was loaded.
        ast.parse(file[1] if file and name == game.__module__ else _source_of(name))
        for name in dict.fromkeys(each.__module__ for each in classes)
    ]
    names = {*_RULES, *(each.__name__ for each in classes)}
    while True:
        kept = [each for module in modules for each in _reached(module.body, names)]
        if (mentioned := _mentioned(kept)) <= names:
            return hashlib.sha256(repr(_syntax(kept)).encode()).hexdigest()
        names |= mentioned


def _source_of(module: str) -> str:
    return inspect.getsource(sys.modules[module])


def _reached(body: list[ast.stmt], names: set[str], in_class: bool = False) -> Iterator[ast.AST]:
    """Yield these statements, less the definitions that none of `names` leads to."""

    def is_named(name: str) -> bool:
        is_implicit = name.startswith("model_") or name[0] == name[-1] == "_"
        may_be_looked_up = bool(names & _LOOKS_UP_NAMES) and name not in _NOT_RULES
        return name in names or is_implicit or may_be_looked_up

    for node in body:
        match node:
            case ast.Import(aliases) | ast.ImportFrom(_, aliases):
                for alias in aliases:
                    if alias.name == "*" or (alias.asname or alias.name).split(".")[0] in names:
                        yield ast.alias(f"{getattr(node, 'module', '')}.{alias.name}", alias.asname)
            case ast.ClassDef(name) if is_named(name):
                members = list(_reached(node.body, names, in_class=True))
                yield ast.ClassDef(**{**vars(node), "body": members})
            case ast.ClassDef():
                pass
            case ast.FunctionDef(name):
                if is_named(name) or _mentioned(node.decorator_list) - _PLAIN_DECORATORS:
                    yield node
            case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                is_setting = isinstance(node, ast.Assign) or "ClassVar" in _mentioned([node])
                if not (is_setting and name in _DESCRIPTIVE) if in_class else is_named(name):
                    yield node
            case ast.Assign([ast.Tuple(targets)]) if not in_class and _are_names(targets):
                if any(map(is_named, _mentioned(targets))):
                    yield node
            case _:
                yield node


def _are_names(targets: list[ast.expr]) -> bool:
    return all(isinstance(each, ast.Name) for each in targets)


def _mentioned(nodes: Iterable[ast.AST]) -> set[str]:
    found = set()
    for node in (each for top in nodes for each in ast.walk(top)):
        match node:
            case ast.Name(name) | ast.Attribute(_, name):
                found.add(name)
            case ast.AnnAssign(annotation=ast.Constant(str(quoted))):
                found.update(re.findall(r"\w+", quoted))
    return found


def _syntax(node: object) -> object:
    """As `ast.dump`, but without docstrings, and the same in every version of Python."""
    if isinstance(node, list):
        return [_syntax(each) for each in node if not _does_nothing(each)]
    if not isinstance(node, ast.AST):
        return node
    fields = ((name, _syntax(value)) for name, value in ast.iter_fields(node))
    return type(node).__name__, [field for field in fields if field[1] not in (None, [])]


def _does_nothing(node: object) -> bool:
    is_constant = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_constant or isinstance(node, ast.Pass)
