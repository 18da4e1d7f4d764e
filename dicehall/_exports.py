"""The names that `dicehall` gives, from where they are defined."""

from dicehall.engine.event_models import Names
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.options import Table
from dicehall.engine.throws import Draw, Throw, Throws, take
from dicehall.kit.art import art
from dicehall.kit.display import (
    Block,
    Board,
    Cell,
    Colour,
    Dice,
    Grid,
    Look,
    Pieces,
    Press,
    Seat,
    Space,
    Text,
)
from dicehall.kit.extensions import SimultaneousGame, SolvedGame, Teams
from dicehall.kit.game import Achievement, Game
from dicehall.kit.levels import Levels
from dicehall.kit.offers import Offer, TakeBack
from dicehall.kit.parts import (
    Action,
    DisplayOnly,
    Event,
    Model,
    Numbers,
    Options,
    Step,
    added_option,
    number,
)
from dicehall.testing.checker import Unsound, check
from dicehall.testing.playtest import IllegalMove, Playtest

__all__ = [
    "Achievement",
    "Action",
    "Block",
    "Board",
    "Cell",
    "Colour",
    "Dice",
    "DisplayOnly",
    "Draw",
    "Event",
    "FairDice",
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
    "Seat",
    "SimultaneousGame",
    "SolvedGame",
    "Space",
    "Step",
    "Table",
    "TakeBack",
    "Teams",
    "Text",
    "Throw",
    "Throws",
    "Unsound",
    "added_option",
    "art",
    "check",
    "number",
    "take",
]
