"""Which stored games the loaded rules can play on. The others wait for theirs."""

import json
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, or_
from sqlmodel import col, select

from dicehall.engine.kind import Kind
from domain.games.game import Game
from domain.kinds.registry import KINDS, fingerprint_of
from domain.storage.tables import GameRow
from domain.storage.tables.live import NodeRow
from domain.storage.transaction import Transaction


class KindVersion(NamedTuple):
    name: str
    version: int
    # Empty for a classic game, and for what a server of an earlier release wrote.
    fingerprint: str = ""

    @classmethod
    def of(cls, kind: Kind) -> "KindVersion":
        return cls(kind.name, kind.version, fingerprint_of(kind) or "")


def loaded() -> list[KindVersion]:
    return [KindVersion.of(kind) for kind in KINDS.values()]


def served_by(node: NodeRow) -> list[KindVersion]:
    return [KindVersion(*each) for each in json.loads(node.editions)]


def served_elsewhere(tx: Transaction, game: Game, since: datetime | None = None) -> bool:
    """Whether a server has other rules for a game that this process cannot play on.

    One that has stopped counts until it is cleared away, unless it was last seen before `since`.
    """
    nodes = (it for it in tx.session.exec(select(NodeRow)) if not since or it.seen_at > since)
    others = {each for node in nodes for each in served_by(node)}.difference(loaded())
    return any((it.name, it.version) == (game.setup.kind.name, game.kind_version) for it in others)


def playable(*versions: KindVersion) -> ColumnElement[bool]:
    """The condition that these rules can play a game on; by default, any that are loaded."""
    return or_(
        *(
            (col(GameRow.kind) == name)
            & (col(GameRow.kind_version) == version)
            & col(GameRow.unfit_for).is_distinct_from(fingerprint)
            for name, version, fingerprint in versions or loaded()
        )
    )
