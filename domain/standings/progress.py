"""An account's statistics and awards."""

from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import select

from domain.rules.feats import Feat
from domain.rules.kinds import KINDS
from domain.standings import achievements
from domain.storage.query import Query, insert_row, upsert_row
from domain.storage.tables import AwardRow, StatsRow
from domain.storage.transaction import Transaction

_STATS = Query(select(StatsRow).where(StatsRow.user_id == bindparam("user_id")))
_SAVE_STATS = upsert_row(StatsRow)
_AWARDS = Query(select(AwardRow).where(AwardRow.user_id == bindparam("user_id")))
_AWARD = insert_row(AwardRow)


@dataclass(frozen=True)
class Stats:
    """Over the ranked games of one kind."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0

    def after_game(self, *, won: bool) -> "Stats":
        streak = self.streak + 1 if won else 0
        return Stats(self.played + 1, self.won + won, streak, max(self.best_streak, streak))


def stats_of(tx: Transaction, user_id: str) -> dict[str, Stats]:
    stats = dict.fromkeys(KINDS, Stats())
    for row in tx.all(_STATS, user_id=user_id):
        stats[row["kind"]] = Stats(row["played"], row["won"], row["streak"], row["best_streak"])
    return stats


def save_stats(tx: Transaction, user_id: str, kind: str, stats: Stats) -> None:
    tx.run(_SAVE_STATS, user_id=user_id, kind=kind, **asdict(stats))


def awards_of(tx: Transaction, user_id: str) -> dict[str, datetime]:
    return {row["achievement"]: row["earned_at"] for row in tx.all(_AWARDS, user_id=user_id)}


def award(tx: Transaction, user_id: str, feat: Feat, at: datetime) -> list[str]:
    """Grant a locked account what `feat` earns and it lacks."""
    held = awards_of(tx, user_id)
    new = achievements.earned_by(feat, beyond=held)
    tx.run_each(_AWARD, ({"user_id": user_id, "achievement": id_, "earned_at": at} for id_ in new))
    return new
