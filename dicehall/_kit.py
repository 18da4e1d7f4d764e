"""The names that `dicehall` gives, from where they are defined."""

from dicehall._checker import Unsound, check
from dicehall._playtest import IllegalMove, Playtest
from domain.rules.event_models import Names
from domain.rules.kit.display import (
    Block,
    Board,
    Cell,
    Colour,
    Dice,
    Grid,
    Look,
    Pieces,
    Press,
    Space,
    Text,
)
from domain.rules.kit.extensions import SimultaneousGame, SolvedGame, Teams
from domain.rules.kit.game import Achievement, Game
from domain.rules.kit.levels import Levels
from domain.rules.kit.offers import Offer
from domain.rules.kit.parts import Action, Event, Model, Numbers, Options, Step, number
from domain.rules.options import Table
from domain.rules.throws import Draw, Throw, Throws, take

__all__ = [
    "Achievement",
    "Action",
    "Block",
    "Board",
    "Cell",
    "Colour",
    "Dice",
    "Draw",
    "Event",
    "Game",
    "Grid",
    "IllegalMove",
    "Levels",
    "Look",
    "Model",
    "Names",
    "Numbers",
    "Offer",
    "Options",
    "Pieces",
    "Playtest",
    "Press",
    "SimultaneousGame",
    "SolvedGame",
    "Space",
    "Step",
    "Table",
    "Teams",
    "Text",
    "Throw",
    "Throws",
    "Unsound",
    "check",
    "number",
    "take",
]
