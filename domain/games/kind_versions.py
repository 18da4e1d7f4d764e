"""Stored games whose kind is not loaded, or is loaded in another version. They wait for it."""

import json
from typing import Any

from sqlalchemy import ColumnElement, or_
from sqlmodel import col, select

from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.engine.position import Position
from domain.kinds.registry import KINDS
from domain.storage.tables import GameRow
from domain.storage.tables.live import NodeRow
from domain.storage.transaction import Transaction

# A kind's name and version.
KindVersion = tuple[str, int]


def loaded() -> tuple[KindVersion, ...]:
    return tuple((kind.name, kind.version) for kind in KINDS.values())


def served_elsewhere(tx: Transaction, kind_version: KindVersion) -> bool:
    """Whether a server has what this process lacks. A stopped one counts until another starts."""
    if kind_version in loaded():
        return False
    return any(
        list(kind_version) in json.loads(each) for each in tx.session.exec(select(NodeRow.editions))
    )


def playable(*versions: KindVersion) -> ColumnElement[bool]:
    """The condition that a game is of these versions; by default, of any that is loaded."""
    kind, version = col(GameRow.kind), col(GameRow.kind_version)
    return or_(*((kind == name) & (version == number) for name, number in versions or loaded()))


def stand_in(name: str) -> Kind:
    """Enough of a kind to tell who may see one of its games, and to cancel it."""
    never_used: Any = Position
    return Kind(name, "", Rules, never_used, solo=False, board="wins", odds=None, solver=None)
