"""What a game's start and end set off. Each runs once, in the transaction that makes the change."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, cached_property, partial
from typing import Any

from sqlalchemy import bindparam, update
from sqlmodel import col

from dicehall.engine.achievements import AchievementFacts
from dicehall.engine.moves import Move, Played
from dicehall.engine.position import RESIGN, Effect
from domain.clubs import rankings
from domain.games.game import TIMEOUTS_TO_RESIGN, Game, Member
from domain.games.log import events
from domain.games.log.event_models import Achievement, GameOver, WinWithheld
from domain.games.results import attendance, rated_seats, results_feed, verdict
from domain.players import account_rows
from domain.players.account_rows import Account
from domain.runtime.messages import WorkDue
from domain.standings import history, leaderboards, leagues, progress, ratings
from domain.standings.progress import Career
from domain.standings.ranks import Tally
from domain.storage.query import Query
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction

TOURNAMENTS_JOB = "tournaments"

_MAKE_DUE = Query(
    update(TournamentRow)
    .where(col(TournamentRow.id) == bindparam("tournament"), col(TournamentRow.status) == "active")
    # Long past, and not now, in case the clock is then set back.
    .values(due_at=datetime(2000, 1, 1, tzinfo=UTC))
)


def begin(tx: Transaction, game: Game) -> None:
    if game.ranked:
        setup, user_ids = game.setup, (each.user_id for each in game.members)
        leagues.admit(tx, game.id, setup.kind.name, setup.club_id, user_ids)
    rated_seats.admit(tx, game)


def annul(tx: Transaction, game: Game) -> None:
    leagues.refund(tx, game.id, game.setup.kind.name, (each.user_id for each in game.members))


def settle(tx: Transaction, game: Game, played: list[Played]) -> list[Effect]:
    """The achievements earned, then `game_over`. `played` is not in the log yet.

    `voiding.py` must be able to take back whatever this counts.
    """
    alert_tournament(tx, game)
    accounts = account_rows.lock_all(tx, (each.user_id for each in game.members))
    # Only now, so that one account's games are counted in the order of their `finished_at`.
    game.finished_at = tx.now()
    settlement = _Settlement(tx, game, played)
    careers_by_user = {user_id: progress.careers_of(tx, user_id) for user_id in accounts}
    kind = game.setup.kind.name
    effects = _judge(
        tx, game, played[0].move, {id_: it[kind] for id_, it in careers_by_user.items()}
    )
    for user_id, account in accounts.items():
        member, careers = game.require_member(user_id), careers_by_user[user_id]
        if game.ranked:
            careers[kind] = settlement.count(member, account, careers[kind])
        effects += settlement.award_achievements(member, careers)
    results_feed.add(tx, game, "finished", _ended_by(played[0].move))
    settlement.tally.save(tx)
    return [*effects, settlement.game_over()]


def alert_tournament(tx: Transaction, game: Game) -> None:
    """Its director takes it from here. A tournament is locked after games and before accounts."""
    if game.tournament_id:
        tx.run(_MAKE_DUE, tournament=game.tournament_id)
        tx.announce(WorkDue(TOURNAMENTS_JOB))


def _ended_by(last: Move) -> results_feed.EndedBy:
    if last.action != RESIGN:
        return "play"
    return "timeout" if last.by == "timeout" else "resignation"


def _judge(tx: Transaction, game: Game, last: Move, careers: dict[str, Career]) -> list[Effect]:
    """Write the verdict on the game and its seats, where everything else reads it."""
    mover = game.member_at(last.seat)
    timed_out = _ended_by(last) == "timeout"
    by_third_timeout = bool(timed_out and mover and mover.timeouts + 1 >= TIMEOUTS_TO_RESIGN)
    seats = attendance.contestants(game, rated_seats.rated_games(game, careers))
    judged = verdict.decide(game.terms, seats, by_third_timeout=by_third_timeout)
    game.withheld_seats = judged.withheld_seats
    rated_seats.settle(tx, game, judged, careers)
    return [WinWithheld(seat=n, abandoned=judged.abandoned).effect() for n in game.withheld_seats]


class _Settlement:
    def __init__(self, tx: Transaction, game: Game, played: list[Played]) -> None:
        assert game.position is not None
        assert game.finished_at is not None
        self._tx, self._game, self._kind = tx, game, game.setup.kind
        self._position, self._at, self._played = game.position, game.finished_at, played
        self._standings = game.position.standings()
        self._personal_best = False
        self.tally = Tally()

    def count(self, member: Member, account: Account, before: Career) -> Career:
        """Enter a ranked game on the account's boards and in its career."""
        tx, game, kind, user_id = self._tx, self._game, self._kind, member.user_id
        result = history.record(
            tx,
            user_id,
            game.id,
            game.setup.club_id,
            self._at,
            score=self._standings[member.seat - 1].score,
            won=game.is_won_by(member.seat),
            private=game.private_results,
        )
        hidden = rankings.hidden_on(tx, user_id, account, game.setup.club_id)
        rose, points = (
            history.post(tx, self.tally, user_id, kind, result, hidden),
            result.points(kind),
        )
        if game.private_results and game.setup.solo:
            rose = points > (leaderboards.all_time_value(tx, user_id, kind.name) or 0)
        self._personal_best = rose and points > (before.private_best or 0)
        career = before.after_game(won=result.won, score=result.score, private=result.private)
        if member.rating_after:
            career = career.rerated(member.rating_after, games=+1)
            ratings.post(tx, self.tally, user_id, kind.name, career, self._at, hidden=hidden[None])
        progress.save_career(tx, user_id, kind.name, career)
        return career

    def award_achievements(self, member: Member, careers: dict[str, Career]) -> list[Effect]:
        private = self._game.private_results
        # Others see a public game's awards, so those must not follow from private games.
        stats = {kind: each.stats(with_private=private) for kind, each in careers.items()}
        standing = self._standings[member.seat - 1]
        facts = AchievementFacts(
            kind=self._kind.name,
            ranked=self._game.ranked,
            resigned=standing.state == "resigned",
            won=self._game.is_won_by(member.seat),
            score=standing.score,
            details=self._position.details(),
            # An unranked game can be very long, and nothing that it earns looks at the faces.
            faces=_ReadWhenUsed(partial(self._faces, member)) if self._game.ranked else (),
            streak=stats[self._kind.name].streak,
            games_played=sum(each.played for each in stats.values()),
            position=self._position,
            seat=member.seat,
        )
        return [
            Achievement(user_id=member.user_id, achievement=earned).effect()
            for earned in progress.award(self._tx, member.user_id, facts, self._at, private=private)
        ]

    def game_over(self) -> Effect:
        ending: dict[str, Any] = {
            "winner_seat": self._position.winner_seat,
            "personal_best": self._personal_best if self._game.setup.solo else None,
            **self._position.ending(),
        }
        return GameOver(**ending).effect()

    def _faces(self, member: Member) -> list[int]:
        own = (move for move in self._moves if move["seat"] == member.seat)
        return [face for move in own for face in move.get("faces", ())]

    @cached_property
    def _moves(self) -> list[dict[str, Any]]:
        return [
            *events.logged_moves(self._tx, self._game),
            *(each.effects[0].data for each in self._played),
        ]


class _ReadWhenUsed(Sequence[int]):
    """Few achievements look at the faces, and finding them means reading the game's whole log."""

    def __init__(self, read: Callable[[], list[int]]) -> None:
        self._read = cache(read)

    def __len__(self) -> int:
        return len(self._read())

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]
