"""An async client for Dicehall's API, which looks after tokens, retries and the live stream.

This folder is also built as `dicehall_client`, so its imports are relative.
"""

from ._errors import DicehallError
from ._hall import Dicehall
from ._progress import Update
from ._shapes import Event, Game, Result, ResultSeat, Seat
from ._verdict import Check

__all__ = [
    "Check",
    "Dicehall",
    "DicehallError",
    "Event",
    "Game",
    "Result",
    "ResultSeat",
    "Seat",
    "Update",
]
