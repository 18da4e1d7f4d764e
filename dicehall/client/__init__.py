"""An async client for Dicehall's API, which looks after tokens, retries and the live stream."""

from dicehall.client._errors import DicehallError
from dicehall.client._hall import Dicehall
from dicehall.client._shapes import Event, Game, Seat, Update

__all__ = ["Dicehall", "DicehallError", "Event", "Game", "Seat", "Update"]
