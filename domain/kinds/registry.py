"""The registry: the kinds of game that this process offers."""

from collections.abc import Iterable

from dicehall.engine.kind import Kind
from dicehall.kit.fingerprint import rules_fingerprint
from domain.classics.race.kind import RACE
from domain.classics.three_dice.kind import THREE_DICE

CLASSICS = (THREE_DICE, RACE)

KINDS = {kind.name: kind for kind in CLASSICS}


def offer(kinds: Iterable[Kind]) -> None:
    """Called at start-up, with the site's games."""
    KINDS.clear()
    KINDS.update({kind.name: kind for kind in kinds})


def fingerprint_of(kind: Kind) -> str | None:
    """Return the digest of a kit game's rules. A classic game has none, as nobody edits it."""
    return None if kind in CLASSICS else rules_fingerprint(kind)
