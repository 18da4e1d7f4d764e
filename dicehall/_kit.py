"""The names that `dicehall` gives, from where they are defined."""

from dicehall._checker import Unsound, check
from domain.rules.happenings import Names
from domain.rules.kit.display import Block, Cell, Dice, Grid, Text
from domain.rules.kit.game import Achievement, Game
from domain.rules.kit.parts import Action, Event, Model, Numbers, Options, number
from domain.rules.options import Table
from domain.rules.position import Throw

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
