"""What a game's start and end set off. Each runs once, in the transaction that makes the change."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache, cached_property, partial
from typing import Any

from sqlalchemy import bindparam, update
from sqlmodel import col

from domain.clubs import membership
from domain.games import attendance, events, results
from domain.games.game import Game, Member
from domain.games.happenings import Achievement, GameOver, WinWithheld
from domain.messages import WorkDue
from domain.players import account_rows
from domain.rules.feats import Feat
from domain.rules.position import Effect
from domain.standings import leaderboards, leagues, progress
from domain.standings.boards import Scope
from domain.standings.progress import Career
from domain.standings.ranks import Tally
from domain.storage.query import Query, Row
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
        leagues.admit(tx, game.id, game.setup.kind.name, (each.user_id for each in game.members))


def call_off(tx: Transaction, game: Game) -> None:
    _alert_tournament(tx, game)
    if game.ranked and game.position:
        leagues.release(tx, game.id)


def annul(tx: Transaction, game: Game) -> None:
    leagues.refund(tx, game.id, game.setup.kind.name)


def settle(tx: Transaction, game: Game, last_move: Effect) -> list[Effect]:
    """The achievements earned, then `game_over`. `last_move` is not in the log yet."""
    _alert_tournament(tx, game)
    accounts = account_rows.lock_all(tx, (each.user_id for each in game.members))
    # Only now, so that one account's games are counted in the order of their `finished_at`.
    game.finished_at = tx.now()
    settlement = _Settlement(tx, game, last_move)
    effects = settlement.withhold_unearned_win()
    for user_id, account in accounts.items():
        member = game.require_member(user_id)
        careers = progress.careers_of(tx, user_id)
        if game.ranked:
            scopes = settlement.scopes_of(member, account)
            settlement.post_to_boards(member, scopes, careers[game.setup.kind.name])
            settlement.count_in_statistics(member, careers)
            settlement.post_to_leagues(member, scopes)
        effects += settlement.award_achievements(member, careers)
    results.add(tx, game, "finished")
    settlement.tally.save(tx)
    return [*effects, settlement.game_over()]


def _alert_tournament(tx: Transaction, game: Game) -> None:
    """Its director takes it from here. A tournament is locked after games and before accounts."""
    if game.tournament_id:
        tx.run(_MAKE_DUE, tournament=game.tournament_id)
        tx.announce(WorkDue(TOURNAMENTS_JOB))


class _Settlement:
    def __init__(self, tx: Transaction, game: Game, last_move: Effect) -> None:
        assert game.position is not None
        assert game.finished_at is not None
        self._tx, self._game, self._kind = tx, game, game.setup.kind
        self._position, self._at, self._last_move = game.position, game.finished_at, last_move
        self._standings = game.position.standings()
        self._league_starts = leagues.release(tx, game.id) if game.ranked else {}
        self._personal_best = False
        self.tally = Tally()
        club = membership.find(tx, game.setup.club_id) if game.setup.club_id else None
        self._club_is_open = club is not None and not club["closed"]
        if club:
            game.private_results = club["private_results"]

    def withhold_unearned_win(self) -> list[Effect]:
        seat = self._position.winner_seat
        winner = self._game.member_at(seat) if seat else None
        if not (winner and attendance.never_played(winner, lambda: self._moves)):
            return []
        self._game.win_withheld = True
        return [WinWithheld(seat=winner.seat).effect()]

    def scopes_of(self, member: Member, account: Row) -> list[Scope]:
        hidden, club_id = account["banned"] or not account["ranked"], self._game.setup.club_id
        scopes = [] if self._game.private_results else [Scope(None, hidden)]
        if club_id and membership.is_member(self._tx, member.user_id, club_id):
            scopes.append(Scope(club_id, hidden))
        elif self._club_is_open:
            scopes.append(Scope(club_id, hidden=True))
        return scopes

    def count_in_statistics(self, member: Member, careers: dict[str, Career]) -> None:
        kind, score = self._kind.name, self._standings[member.seat - 1].score
        careers[kind] = careers[kind].after_game(
            won=self._game.is_won_by(member.seat), score=score, private=self._game.private_results
        )
        progress.save_career(self._tx, member.user_id, kind, careers[kind])

    def post_to_boards(self, member: Member, scopes: list[Scope], before: Career) -> None:
        tx, user_id, points = self._tx, member.user_id, self._points(member)
        rose = leaderboards.post(tx, self.tally, user_id, self._kind, points, self._at, scopes)
        if self._game.private_results and self._game.setup.solo:
            rose = points > (leaderboards.all_time_value(tx, user_id, self._kind.name) or 0)
        self._personal_best = rose and points > (before.private_best or 0)

    def post_to_leagues(self, member: Member, scopes: list[Scope]) -> None:
        if started_at := self._league_starts.get(member.user_id):
            result = (self._kind.name, self._points(member), started_at, self._at)
            leagues.post(self._tx, self.tally, member.user_id, *result, scopes)

    def award_achievements(self, member: Member, careers: dict[str, Career]) -> list[Effect]:
        private = self._game.private_results
        # Others see a public game's awards, so those must not follow from private games.
        stats = {kind: each.stats(with_private=private) for kind, each in careers.items()}
        standing = self._standings[member.seat - 1]
        feat = Feat(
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
            for earned in progress.award(self._tx, member.user_id, feat, self._at, private=private)
        ]

    def game_over(self) -> Effect:
        ending: Row = {
            "winner_seat": self._position.winner_seat,
            "personal_best": self._personal_best if self._game.setup.solo else None,
            **self._position.ending(),
        }
        return GameOver(**ending).effect()

    def _points(self, member: Member) -> int:
        score = self._standings[member.seat - 1].score
        return score if self._kind.board == "best_score" else int(self._game.is_won_by(member.seat))

    def _faces(self, member: Member) -> list[int]:
        own = (move for move in self._moves if move["seat"] == member.seat)
        return [face for move in own for face in move.get("faces", ())]

    @cached_property
    def _moves(self) -> list[Row]:
        return [*events.logged_moves(self._tx, self._game), self._last_move.data]


class _ReadWhenUsed(Sequence[int]):
    """Few achievements look at the faces, and finding them means reading the game's whole log."""

    def __init__(self, read: Callable[[], list[int]]) -> None:
        self._read = cache(read)

    def __len__(self) -> int:
        return len(self._read())

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]
