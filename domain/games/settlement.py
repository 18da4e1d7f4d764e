"""What a finished game does for its players. It runs once, in the transaction that ends it."""

from collections import defaultdict

from domain.games import events
from domain.games.game import Game, Member
from domain.players import account_rows
from domain.rules.position import Effect
from domain.standings import leaderboards, progress
from domain.standings.achievements import Feat
from domain.standings.leaderboards import Tally
from domain.storage.transaction import Transaction


def begin(tx: Transaction, game: Game) -> None:
    """For a game that has just started."""


def call_off(tx: Transaction, game: Game) -> None:
    """For a game that has just been cancelled."""


def settle(tx: Transaction, game: Game, last_move: Effect) -> list[Effect]:
    """The achievements earned, then `game_over`. `last_move` is not in the log yet."""
    assert game.position is not None
    settlement = _Settlement(tx, game, last_move)
    # In id order, so that two games with the same players cannot each hold what the other needs.
    members = sorted(game.members, key=lambda member: member.user_id)
    present = [member for member in members if account_rows.try_lock(tx, member.user_id)]
    effects = [effect for member in present for effect in settlement.credit(member)]
    settlement.tally.save(tx)
    ending = {
        "winner_seat": game.position.winner_seat,
        "score": None,
        "outcome": None,
        "personal_best": settlement.personal_best if game.setup.kind.solo else None,
        **game.position.ending(),
    }
    return [*effects, Effect("game_over", ending)]


class _Settlement:
    def __init__(self, tx: Transaction, game: Game, last_move: Effect) -> None:
        assert game.position is not None
        assert game.finished_at is not None
        self._tx, self._game, self._kind = tx, game, game.setup.kind
        self._position, self._at = game.position, game.finished_at
        self._standings = game.position.standings()
        self._faces: dict[int, list[int]] = defaultdict(list)
        # An unranked game can be very long, and nothing that it earns looks at the faces.
        if game.ranked:
            for move in (*events.logged_moves(tx, game), last_move.data):
                self._faces[move["seat"]] += move.get("faces", ())
        self.tally = Tally()
        self.personal_best = False

    def credit(self, member: Member) -> list[Effect]:
        user_id, kind = member.user_id, self._kind.name
        standing = self._standings[member.seat - 1]
        won = self._position.winner_seat == member.seat
        stats = progress.stats_of(self._tx, user_id)
        if self._game.ranked:
            stats[kind] = stats[kind].after_game(won=won)
            progress.save_stats(self._tx, user_id, kind, stats[kind])
            points = standing.score if self._kind.board == "best_score" else int(won)
            rose = leaderboards.post(self._tx, self.tally, user_id, self._kind, points, self._at)
            self.personal_best = rose
        feat = Feat(
            kind=kind,
            ranked=self._game.ranked,
            resigned=standing.state == "resigned",
            won=won,
            score=standing.score,
            details=self._position.details(),
            faces=self._faces[member.seat],
            streak=stats[kind].streak,
            games_played=sum(each.played for each in stats.values()),
        )
        return [
            Effect("achievement", {"user_id": user_id, "achievement": earned})
            for earned in progress.award(self._tx, user_id, feat, self._at)
        ]
