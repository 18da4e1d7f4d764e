"""Each awaited seat's clock: when the server moves for it, and which of its views are stale."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from dicehall.engine.moves import Played, is_provisional
from domain.games.game import Clock, Game

# Long enough for people to follow the play; with the sweep's interval, well under a second.
BOT_DELAY = timedelta(milliseconds=500)
# A call out of turn must be able to come before the next bot's move, from a bot or from a person.
_BOT_CALL_DELAY = timedelta(milliseconds=250)
_DELAY_FOR_A_PERSONS_CALL = timedelta(seconds=3)


def restart(game: Game, awaited: Sequence[int], played: Sequence[Played], now: datetime) -> None:
    """After these moves, before which the game waited for `awaited`.

    A seat keeps its clock for as long as it is awaited and makes no move that stands.
    """
    kept = {seat: game.clocks[seat] for seat in awaited}
    for each in played:
        move, position, _ = each
        is_step = move.by == "rules"
        # On one device a double click would otherwise move the next seat too.
        outdates = is_step or move.seat not in awaited or (move.by == "player" and not game.online)
        awaited = position.to_move
        kept = {
            seat: Clock(clock.due_at, move.number) if outdates or seat == move.seat else clock
            for seat, clock in kept.items()
            if seat in awaited and (is_step or seat != move.seat or is_provisional(played))
        }
    callers = _callers(game)
    person_may_call = not all(map(game.is_bot, callers))
    bot_due = now + (_DELAY_FOR_A_PERSONS_CALL if person_may_call else BOT_DELAY)
    seconds = game.setup.table.turn_seconds
    person_due = now + timedelta(seconds=seconds) if seconds else None
    for seat in game.to_move:
        kept.setdefault(seat, Clock(bot_due if game.is_bot(seat) else person_due, game.move))
    for seat in filter(game.is_bot, callers):
        kept[seat] = Clock(now + _BOT_CALL_DELAY, game.move)
    game.set_clocks(kept)


def is_stale(game: Game, seat: int | None, expected_move: int) -> bool:
    """Whether a choice that this seat made at `expected_move` has been overtaken."""
    since = game.clocks[seat].since if seat in game.clocks else game.move
    return not since <= expected_move <= game.move


def _callers(game: Game) -> list[int]:
    """The seats that may act out of turn. On one device only the first person's seat can."""
    if not (game.setup.kind.simultaneous and game.position):
        return []
    awaited, seats = game.to_move, range(1, game.setup.table.players + 1)
    able = (seat for seat in seats if game.online or seat == 1 or game.is_bot(seat))
    return [seat for seat in able if seat not in awaited and game.position.may_act(seat)]
