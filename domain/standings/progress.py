"""An account's statistics and awards."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import select

from dicehall.engine.achievements import AchievementFacts
from domain.kinds.registry import KINDS
from domain.standings import achievements
from domain.standings.rating_method import Rating
from domain.storage.query import Query, columns_of, upsert_row
from domain.storage.tables import AwardRow, StatsRow
from domain.storage.transaction import Transaction

_STATS = Query(
    select(StatsRow).where(StatsRow.user_id == bindparam("user_id")), into=columns_of(StatsRow)
)
_SAVE_STATS = upsert_row(StatsRow)
_AWARDS = Query(
    select(AwardRow).where(AwardRow.user_id == bindparam("user_id")), into=columns_of(AwardRow)
)
_AWARD = upsert_row(AwardRow)


# Over the ranked games of one kind. The API shows it as it is.
@dataclass(frozen=True)
class Stats:
    played: int
    won: int
    streak: int
    best_streak: int

    def after_game(self, *, won: bool) -> "Stats":
        streak = self.streak + 1 if won else 0
        return Stats(self.played + 1, self.won + won, streak, max(self.best_streak, streak))


_NO_GAMES = Stats(0, 0, 0, 0)


@dataclass(frozen=True)
class Career:
    """An account's record in one kind. Others are shown only `public`."""

    overall: Stats = _NO_GAMES
    # Without the games whose results are private to a club.
    public: Stats = _NO_GAMES
    # The best score in those games, kept here as a club's boards go when it closes.
    private_best: int | None = None
    rating: Rating = field(default_factory=Rating)
    rated_games: int = 0

    def stats(self, *, with_private: bool) -> Stats:
        return self.overall if with_private else self.public

    def after_game(self, *, won: bool, score: int, private: bool) -> "Career":
        overall = self.overall.after_game(won=won)
        if private:
            return replace(self, overall=overall, private_best=max(self.private_best or 0, score))
        return replace(self, overall=overall, public=self.public.after_game(won=won))

    def rerated(self, rating: Rating, *, games: int) -> "Career":
        """With that rating, and that many more rated games."""
        return replace(self, rating=rating, rated_games=self.rated_games + games)


def careers_of(tx: Transaction, user_id: str) -> dict[str, Career]:
    careers = dict.fromkeys(KINDS, Career())
    for row in tx.all(_STATS, user_id=user_id):
        overall = Stats(row.played, row.won, row.streak, row.best_streak)
        public = Stats(row.public_played, row.public_won, row.public_streak, row.public_best_streak)
        rating = Rating(row.rating, row.deviation)
        careers[row.kind] = Career(overall, public, row.private_best, rating, row.rated_games)
    return careers


def save_career(tx: Transaction, user_id: str, kind: str, career: Career) -> None:
    counts = vars(career.overall) | {f"public_{name}": n for name, n in vars(career.public).items()}
    tx.run(
        _SAVE_STATS,
        user_id=user_id,
        kind=kind,
        private_best=career.private_best,
        rating=career.rating.mean,
        deviation=career.rating.deviation,
        rated_games=career.rated_games,
        **counts,
    )


def awards_of(tx: Transaction, user_id: str, *, with_private: bool = True) -> dict[str, datetime]:
    rows = tx.all(_AWARDS, user_id=user_id)
    return {row.achievement: row.earned_at for row in rows if with_private or not row.private}


def award(
    tx: Transaction, user_id: str, facts: AchievementFacts, at: datetime, *, private: bool
) -> list[str]:
    """Grant a locked account what `facts` earns and it lacks.

    A private award that is earned again in public becomes public, and is not granted twice.
    """
    rows = tx.all(_AWARDS, user_id=user_id)
    held = {row.achievement: row.earned_at for row in rows}
    settled = [row.achievement for row in rows if private or not row.private]
    earned = achievements.earned_by(facts, beyond=settled)
    for id_ in earned:
        times = {"earned_at": held.get(id_, at), "published_at": at if id_ in held else None}
        tx.run(_AWARD, user_id=user_id, achievement=id_, private=private, **times)
    return [id_ for id_ in earned if id_ not in held]


def take_back_awards(tx: Transaction, user_id: str, at: datetime) -> list[str]:
    """Undo `award` for the game that ended then. Returns what the account no longer has."""
    lost = []
    for row in tx.session.exec(select(AwardRow).where(AwardRow.user_id == user_id)).all():
        if row.published_at == at:
            row.private, row.published_at = True, None
        elif row.earned_at == at and row.published_at:
            row.earned_at, row.published_at = row.published_at, None
        elif row.earned_at == at:
            tx.session.delete(row)
            lost.append(row.achievement)
    return lost
