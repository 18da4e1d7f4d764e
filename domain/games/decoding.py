"""From a game's row to its rules and position, under code that may have been edited since.

A game in play goes on only under rules that give its stored events. An ended one needs no code.
"""

import logging
from collections import OrderedDict
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pydantic import ValidationError
from pydantic_core import from_json

from dicehall.engine import log_check
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.log_check import LoggedMove
from dicehall.engine.options import Rules, Table, stored_rules
from dicehall.engine.position import Position
from dicehall.engine.record import Checkpoint, Fault
from domain.games import stand_ins
from domain.games.log import stored
from domain.games.stand_ins import OUTCOME, FrozenPosition, Outcome
from domain.kinds.registry import CLASSICS, KINDS, fingerprint_of
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

_CLASSICS = {kind.name: kind for kind in CLASSICS}
_MOST_REMEMBERED = 1024
# A read cannot store what it has found, and a game may be read often before its next move.
_replayed: OrderedDict[tuple[object, ...], Position | Fault] = OrderedDict()


class Decoded(NamedTuple):
    kind: Kind
    rules: Rules
    position: Position | None
    playable: bool = True


def decode(tx: Transaction, row: GameRow, table: Table) -> Decoded:
    if row.finished_at:
        return _for_reading(tx, row)
    kind = KINDS.get(row.kind)
    if kind and kind.version == row.kind_version:
        with suppress(ValidationError, Fault):
            rules = _rules(kind, row.rules)
            if row.rules_fingerprint != fingerprint_of(kind):
                return Decoded(kind, rules, _under_new_rules(tx, row, table, kind, rules))
            position = kind.position.restored(rules, row.position) if row.position else None
            return Decoded(kind, rules, position)
    return _for_reading(tx, row)._replace(playable=False)


@lru_cache(maxsize=1024)
def _rules(kind: Kind, as_json: str) -> Rules:
    return stored_rules(kind.rules, from_json(as_json))


def _under_new_rules(
    tx: Transaction, row: GameRow, table: Table, kind: Kind, rules: Rules
) -> Position | None:
    """Where its moves lead now, with any fields that the state has gained. Raises Fault."""
    with log_check.failures_as_faults():
        kind.check_table(rules, table)
    if row.position is None:
        return None
    key = kind, row.id, row.move, row.position
    if (found := _replayed.get(key)) is None:
        try:
            found = _replay(tx, row, kind, rules, row.position)
        except Fault as fault:
            log.info("Game %s does not fit the loaded rules of %s: %s", row.id, row.kind, fault)
            found = Fault(*fault.args)
        _replayed[key] = found
        if len(_replayed) > _MOST_REMEMBERED:
            _replayed.popitem(last=False)
    if isinstance(found, Fault):
        raise Fault(*found.args)
    return found


def _replay(tx: Transaction, row: GameRow, kind: Kind, rules: Rules, state: str) -> Position:
    moves: list[LoggedMove] = []
    for event in stored.of_play(tx, row.id):
        log_check.collect(kind, moves, event.seq, event.effect())
    dice = FairDice(row.id, row.server_seed)
    with log_check.failures_as_faults():
        position = kind.position.start(rules, dice.order(row.players))
        for each in log_check.positions_after(kind, Checkpoint(position), moves, dice):
            position = each
        log_check.check_state(position, rules, state)
        if row.clocks and not {*map(str, position.to_move)} <= from_json(row.clocks).keys():
            raise Fault("they wait for a seat that the game did not")
    return position


def _for_reading(tx: Transaction, row: GameRow) -> Decoded:
    """With as much of the loaded code as can read it."""
    loaded = KINDS.get(row.kind) or _CLASSICS.get(row.kind)
    rules = as_loaded = None
    if loaded:
        with suppress(Exception):
            rules = _rules(loaded, row.rules)
            as_loaded = loaded.position.restored(rules, row.position) if row.position else None
    if loaded and rules is not None and loaded.version == row.kind_version:
        kind = loaded
    else:
        kind, rules = stand_ins.kind_for(row.kind, loaded), stand_ins.rules_from(row.rules)
    if row.position is None or (as_loaded and kind in CLASSICS):
        return Decoded(kind, rules, as_loaded)
    outcome = _outcome_of(tx, row, row.position, as_loaded)
    return Decoded(kind, rules, FrozenPosition(outcome, row.position, as_loaded))


def _outcome_of(tx: Transaction, row: GameRow, state: str, as_loaded: Position | None) -> Outcome:
    if row.outcome:
        return OUTCOME.validate_json(row.outcome)
    # It did not finish, or did so before outcomes were stored. The log still has its winners.
    winners = stored.winner_seats(tx, row.id) if row.status == "finished" else ()
    with suppress(Exception):
        if as_loaded and as_loaded.winner_seats == winners:
            return Outcome.of(as_loaded.seen_by(None))
    return Outcome.by_scores(state, row.players, winners)
