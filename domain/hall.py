"""One running Dicehall."""

from domain.games.odds import Oddsmaker
from domain.players.caller import Caller
from domain.players.passwords import Passwords
from domain.storage.database import Database

__all__ = ["Caller", "Hall"]


class Hall:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.passwords = Passwords()
        self.odds = Oddsmaker()
