"""The game kit: all that a game's file imports. The HTTP client is `dicehall.client`."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Achievement",
    "Action",
    "Block",
    "Cell",
    "Dice",
    "Event",
    "Game",
    "Grid",
    "Model",
    "Names",
    "Numbers",
    "Options",
    "Table",
    "Text",
    "Throw",
    "Unsound",
    "check",
    "number",
]

if TYPE_CHECKING:
    from dicehall._checker import Unsound, check
    from domain.rules.happenings import Names
    from domain.rules.kit.display import Block, Cell, Dice, Grid, Text
    from domain.rules.kit.game import Achievement, Game
    from domain.rules.kit.parts import Action, Event, Model, Numbers, Options, number
    from domain.rules.options import Table
    from domain.rules.position import Throw
else:
    _HOMES = {
        "dicehall._checker": ["Unsound", "check"],
        "domain.rules.happenings": ["Names"],
        "domain.rules.kit.display": ["Block", "Cell", "Dice", "Grid", "Text"],
        "domain.rules.kit.game": ["Achievement", "Game"],
        "domain.rules.kit.parts": ["Action", "Event", "Model", "Numbers", "Options", "number"],
        "domain.rules.options": ["Table"],
        "domain.rules.position": ["Throw"],
    }

    def __getattr__(name: str) -> object:
        """The kit loads on first use, so that importing the client imports none of the server."""
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'dicehall' has no attribute {name!r}")
