"""Finding a game's trained files, and which of them this process plays by.

It is imported at every start, so all that reads a file is imported only once there is one.
"""

import hashlib
import inspect
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.engine.position import AnyAction, Position
from dicehall.engine.values import Solver
from dicehall.kit.loading import class_of
from dicehall.kit.position import KitPosition

if TYPE_CHECKING:
    from dicehall.skill.trained.file import Trained

# For the environment, before numpy loads. Its threads only slow down matrices this small.
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}

_IN_USE: dict[Kind, Sequence["Trained"]] = {}


def path_for(kind: Kind, rules: Rules, players: int) -> Path:
    """Return where training saves: `pig.2p.trained`, with a digest of any other options."""
    digest = hashlib.sha256(rules.model_dump_json().encode()).hexdigest()
    options = "" if rules == kind.rules.model_validate({}) else f"-{digest[:8]}"
    return Path(f"{_stem(kind)}.{players}p{options}.trained")


def _stem(kind: Kind) -> Path:
    game = class_of(kind)
    assert game
    file = Path(inspect.getfile(game))
    return file.with_name(file.stem if file.stem == kind.name else f"{file.stem}.{kind.name}")


def find(kind: Kind) -> list[str]:
    """Use the files beside a game's own that fit it, and return why each other is left."""
    if not class_of(kind):
        return []
    stem, fitting, complaints = _stem(kind), [], []
    named = re.compile(rf"{re.escape(stem.name)}\.\dp(-\w+)?\.trained")
    for path in sorted(stem.parent.glob("*.trained")):
        if named.fullmatch(path.name):
            from dicehall.skill.trained.file import Unusable, read

            try:
                fitting.append(read(kind, path))
            except Unusable as reason:
                complaints.append(f"{path} is not used, as {reason}. Run `dicehall train` again.")
    use(kind, fitting)
    return complaints


def use(kind: Kind, files: Sequence["Trained"]) -> None:
    """Play by these, which are known to fit. A worker is given the server's."""
    _IN_USE[kind] = files


def in_use(kind: Kind) -> Sequence["Trained"]:
    return _IN_USE.get(kind, ())


def has_values(kind: Kind) -> bool:
    """Say whether any of a kind's tables has values, from its author or from training."""
    methods = (each.header.contents.method for each in in_use(kind))
    return kind.solver is not None or "solved" in methods


def solver_for(kind: Kind, position: Position) -> Solver | None:
    """Return what has values for that position and those after it, if anything has."""
    if own := kind.solver_for(position):
        return own
    if not (solved := _file_for(kind, position, "solved")):
        return None
    from dicehall.skill.trained.table import table_solver

    return table_solver(kind, solved, position)


def learnt_action(kind: Kind, position: Position) -> AnyAction | None:
    """Return a network's choice for the seat to move, if this table has one. It loads numpy."""
    if not (learnt := _file_for(kind, position, "learnt")):
        return None
    from dicehall.skill.trained.network import player_of

    assert isinstance(position, KitPosition)
    return player_of(kind, learnt).choose(position.state)


def _file_for(kind: Kind, position: Position, method: str) -> "Trained | None":
    for each in in_use(kind):
        assert isinstance(position, KitPosition)
        state = position.state
        if each.header.contents.method == method and each.is_for(state.options, len(state.order)):
            return each
    return None
