"""One running Dicehall."""

from domain.games.analysis.odds import ODDS_POOL, Oddsmaker
from domain.games.analysis.replays import Replays
from domain.games.analysis.reviews import REVIEW_POOL, Reviewer
from domain.players.passwords import Passwords
from domain.runtime.limiter import AccountLimiter
from domain.storage.database import Database
from domain.workers.fair_pool import FairPool


class Hall:
    def __init__(self, db: Database, signing_key: str) -> None:
        self.db = db
        self.started_at = db.clock()
        self.signing_key = signing_key
        self.passwords = Passwords()
        # Advice is as quick as odds and shares their pool, so neither waits for a review.
        self.odds_pool = FairPool(ODDS_POOL, "odds")
        self.replays = Replays(FairPool(REVIEW_POOL, "replays"))
        self.reviewer = Reviewer(FairPool(REVIEW_POOL, "reviews"), self.replays)
        self.odds = Oddsmaker(self.odds_pool)
        # Apart, so that an account's moves never wait behind its own lists. Together they are
        # fewer than the database has connections.
        self.short_slots = AccountLimiter(4)
        self.long_slots = AccountLimiter(1, resting=True)
