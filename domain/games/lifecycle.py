"""The changes of a game's status, and the deadline that each leaves."""

from datetime import timedelta

from domain.games import attendance, results, settlement, store
from domain.games.game import Game, Member, Status
from domain.games.happenings import Cancelled, Started
from domain.rules.position import Effect
from domain.storage.transaction import Transaction

# Long enough for people to follow the play; with the sweep's interval, well under a second.
BOT_DELAY = timedelta(milliseconds=500)


def start(tx: Transaction, game: Game) -> list[Effect]:
    setup = game.setup
    if game.online:
        table = setup.table._replace(players=len(game.members) + setup.table.bots)
        game.setup = setup = setup._replace(table=table)
        for seat, member in enumerate(game.members, 1):
            if member.seat != seat:
                member.seat = seat
                store.save_member(tx, game, member)
        attendance.note_start(tx, game)
    order = game.dice.order(setup.table.players)
    game.status, game.position = "active", setup.kind.position.start(setup.rules, order)
    game.started_at = tx.now()
    settlement.begin(tx, game)
    start_clock(tx, game)
    return [Started(order=order).effect()]


def start_clock(tx: Transaction, game: Game) -> None:
    seat, turn_seconds = game.current_seat, game.setup.table.turn_seconds
    if seat and game.is_bot(seat):
        game.due_at = tx.now() + BOT_DELAY
    elif turn_seconds:
        game.due_at = tx.now() + timedelta(seconds=turn_seconds)
    else:
        game.due_at = None


def finish(tx: Transaction, game: Game, last_move: Effect) -> list[Effect]:
    _end(tx, game, "finished")
    return settlement.settle(tx, game, last_move)


def cancel(tx: Transaction, game: Game) -> list[Effect]:
    _end(tx, game, "cancelled")
    settlement.call_off(tx, game)
    return [Cancelled().effect()]


def cancel_for_absence(tx: Transaction, game: Game, absentee: Member) -> list[Effect]:
    """It counts for nobody, and uses nobody's league game."""
    game.notice = "absent"
    _end(tx, game, "cancelled")
    settlement.annul(tx, game)
    return [Cancelled(absent_seat=absentee.seat).effect()]


def _end(tx: Transaction, game: Game, status: Status) -> None:
    had_started = game.status == "active"
    game.status, game.finished_at, game.due_at = status, tx.now(), None
    store.release_members(tx, game, game.members)
    if had_started and status == "cancelled":
        results.add(tx, game, status)
