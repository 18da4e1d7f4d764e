"""The changes of a game's status, and the deadline that each leaves."""

from dicehall.engine.errors import BrokenGame
from dicehall.engine.moves import Played, make_steps
from dicehall.engine.position import Effect
from domain.games import store
from domain.games.game import Game, Member, Status
from domain.games.log.event_models import Cancelled, Started
from domain.games.play import clocks
from domain.games.results import rated_seats, results_feed, settlement
from domain.games.stand_ins import OUTCOME, Outcome
from domain.storage.transaction import Transaction


def start(tx: Transaction, game: Game, starter_id: str | None = None) -> list[Effect]:
    """Online, only the account whose request starts the game is known to have come to it."""
    setup = game.setup
    if game.online:
        table = setup.table._replace(players=len(game.members) + setup.table.bots)
        game.setup = setup = setup._replace(table=table)
        for seat, member in enumerate(game.members, 1):
            member.seat, member.absent = seat, member.user_id != starter_id
    order = game.dice.order(setup.table.players)
    game.status, game.position = "active", setup.kind.position.start(setup.rules, order)
    game.started_at = tx.now()
    settlement.begin(tx, game)
    if game.stored:  # or they are saved with the game, which is new
        store.save_members(tx, game, game.members)
    steps = make_steps(game.position, 0, "", game.dice)
    return [Started(order=order).effect(), *advance(tx, game, steps)]


def advance(tx: Transaction, game: Game, played: list[Played]) -> list[Effect]:
    """Take on the position that these moves lead to: start its clocks, or settle the game."""
    awaited = game.to_move if game.clocks else ()
    was_won = bool(game.tournament_id and game.position and game.position.winner_seat)
    if played:
        game.position, game.move = played[-1].position, played[-1].move.number
    effects = [effect for each in played for effect in each.effects]
    if game.position and not game.position.is_over:
        clocks.restart(game, awaited, played, tx.now())
        if game.tournament_id and game.position.winner_seat and not was_won:
            settlement.alert_tournament(tx, game)
        return effects
    if not game.move or played[0].move.by == "rules":
        raise BrokenGame("it is over before any seat has moved")
    _end(tx, game, "finished")
    if game.rules_fingerprint:
        game.outcome = OUTCOME.dump_json(Outcome.of(played[-1].position)).decode()
    return effects + settlement.settle(tx, game, played)


def cancel(tx: Transaction, game: Game) -> list[Effect]:
    _end(tx, game, "cancelled")
    settlement.alert_tournament(tx, game)
    return [Cancelled().effect()]


def cancel_for_absence(tx: Transaction, game: Game, absentee: Member) -> list[Effect]:
    """It counts for nobody, and uses nobody's league game."""
    game.notice = "absent"
    _end(tx, game, "cancelled")
    settlement.annul(tx, game)
    return [Cancelled(absent_seat=absentee.seat).effect()]


def cancel_as_broken(tx: Transaction, game: Game) -> list[Effect]:
    """Its own code is at fault, so it uses nobody's league game either."""
    game.notice = "broken"
    cancel(tx, game)
    settlement.annul(tx, game)
    return [Cancelled(broken=True).effect()]


def cancel_for_changed_rules(tx: Transaction, game: Game) -> list[Effect]:
    """It counts for nobody, and a tournament plays its match again."""
    game.notice = "rules_changed"
    cancel(tx, game)
    settlement.annul(tx, game)
    return [Cancelled(rules_changed=True).effect()]


def _end(tx: Transaction, game: Game, status: Status) -> None:
    had_started = game.status == "active"
    game.status, game.finished_at = status, tx.now()
    # Once it has ended, it needs no rules.
    game.playable = True
    game.set_clocks({})
    store.release_members(tx, game, game.members)
    if had_started and status == "cancelled":
        rated_seats.clear(tx, game)
        results_feed.add(tx, game, status)
