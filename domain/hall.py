"""One running Dicehall."""

from domain.games.odds import Oddsmaker
from domain.limiter import AccountLimiter
from domain.players.passwords import Passwords
from domain.storage.database import Database


class Hall:
    def __init__(self, db: Database, signing_key: str) -> None:
        self.db = db
        self.signing_key = signing_key
        self.passwords = Passwords()
        self.odds = Oddsmaker()
        # Apart, so that an account's moves never wait behind its own lists. Together they are
        # fewer than the database has connections.
        self.short_slots = AccountLimiter(4)
        self.long_slots = AccountLimiter(1, resting=True)
