"""The trained file: a checksum, then JSON and numbers, compressed. Nothing in it is ever run."""

import hashlib
import math
import struct
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import to_json

from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.kit.fingerprint import rules_fingerprint
from dicehall.kit.loops import Loops
from dicehall.kit.tree import Luck, Tree
from dicehall.skill.trained.features import Data, Features

MOST_POSITIONS = 250_000
MOST_NUMBERS = 3000
# With this many, a network's file stays under 150 KB.
MOST_INPUTS = 560
HIDDEN = (96, 32)
# A position's key, and its value to seat 1. A table's entries are in order of key.
ENTRY = struct.Struct("<Qd")

_MAGIC = b"dicehall trained "
_FORMAT = _MAGIC + b"1\n"
_LARGEST_HEADER = 500_000
_LARGEST_FILE = _LARGEST_HEADER + MOST_POSITIONS * ENTRY.size
_SAMPLE_MOVES = 300


class Unusable(Exception):
    """Why a file is not used, as the end of a sentence about it."""


class Solution(Data):
    """Its numbers are a table's entries."""

    method: Literal["solved"]
    # The types of action for which the order of like dice matters.
    in_order: list[str]


class Network(Data):
    """Its numbers are each layer's weights and then biases, as 16-bit floats."""

    method: Literal["learnt"]
    features: Features
    loops: Loops
    # Each input rises from 0 to 1 as one number of the row goes from a low to a high.
    inputs: Annotated[list[tuple[int, float, float]], Field(min_length=1, max_length=MOST_INPUTS)]
    # The lead that counts as 1.
    scale: Annotated[float, Field(gt=0)]

    @property
    def layers(self) -> list[tuple[int, int]]:
        """Each one's inputs and outputs. The last gives the win, and the lead still to gain."""
        return list(zip((len(self.inputs), *HIDDEN), (*HIDDEN, 2), strict=True))

    @property
    def size(self) -> int:
        return sum((inputs + 1) * outputs for inputs, outputs in self.layers)


class Header(Data):
    fingerprint: str
    sample: str
    options: dict[str, Any]
    players: Literal[1, 2]
    contents: Annotated[Solution | Network, Field(discriminator="method")]


@dataclass(frozen=True)
class Trained:
    header: Header = field(hash=False)
    numbers: bytes = field(repr=False)

    def is_for(self, rules: Rules, players: int) -> bool:
        header = self.header
        return header.players == players and type(rules).model_validate(header.options) == rules


def made_for(
    kind: Kind, rules: Rules, players: Any, contents: Solution | Network, numbers: bytes
) -> Trained:
    header = Header(
        fingerprint=rules_fingerprint(kind),
        sample=_sample_of_play(kind, rules, players),
        options=rules.model_dump(mode="json"),
        players=players,
        contents=contents,
    )
    return Trained(header, numbers)


def encoded(trained: Trained) -> bytes:
    header = trained.header.model_dump_json(exclude_defaults=True).encode()
    body = zlib.compress(header + b"\n" + trained.numbers)
    return _FORMAT + hashlib.sha256(body).digest() + body


def read(kind: Kind, path: Path) -> Trained:
    """Return a file's contents if it is whole, and fits the kind's rules. Raises Unusable."""
    try:
        if not path.is_file():
            raise Unusable("it is not a file")
        with path.open("rb") as file:
            trained = _decoded(file.read(_LARGEST_FILE + 1))
    except OSError as error:
        raise Unusable(f"it cannot be read ({error.strerror})") from None
    if not _fits(kind, trained.header):
        raise Unusable("it was made for other rules")
    return trained


def _decoded(data: bytes) -> Trained:
    if data.startswith(_MAGIC) and not data.startswith(_FORMAT):
        raise Unusable("it is damaged, or from another version of Dicehall")
    damaged = Unusable("it is damaged")
    start = len(_FORMAT) + hashlib.sha256().digest_size
    if data[:start] != _FORMAT + hashlib.sha256(data[start:]).digest():
        raise damaged
    try:
        inflater = zlib.decompressobj()
        text, _, numbers = inflater.decompress(data[start:], _LARGEST_FILE).partition(b"\n")
        if not inflater.eof or len(text) > _LARGEST_HEADER:
            raise damaged
        header = Header.model_validate_json(text)
        if not _holds_together(header.contents, numbers):
            raise damaged
    except (zlib.error, struct.error, ValidationError):
        raise damaged from None
    return Trained(header, numbers)


def _holds_together(contents: Solution | Network, numbers: bytes) -> bool:
    if isinstance(contents, Solution):
        return bool(numbers) and all(math.isfinite(each[1]) for each in ENTRY.iter_unpack(numbers))
    width, sums = contents.features.shape.width, contents.features.sums
    return (
        len(sums) <= width <= MOST_NUMBERS
        and all(0 <= slot < width for pair in sums for slot in pair)
        and all(0 <= slot < width + len(sums) and low < high for slot, low, high in contents.inputs)
        and all(map(math.isfinite, struct.unpack(f"<{contents.size}e", numbers)))
    )


def _fits(kind: Kind, header: Header) -> bool:
    if header.fingerprint != rules_fingerprint(kind) or kind.has_secrets:
        return False
    try:
        rules = kind.rules.model_validate(header.options)
        return header.sample == _sample_of_play(kind, rules, header.players)
    except Exception:
        # The rules that it was made for played these moves without a fault.
        return False


def _sample_of_play(kind: Kind, rules: Rules, players: int) -> str:
    """Digest some random moves, to notice a change in code that the fingerprint does not read."""
    tree, luck, state, digest = Tree.of(kind), Luck(0), None, hashlib.sha256()
    for _ in range(_SAMPLE_MOVES):
        if state is None or state.over:
            state = tree.first(rules, range(1, players + 1))
        # Actions that come from a set have another order in each process.
        actions = sorted(tree.actions(state, 3), key=lambda action: to_json(action.described()))
        action = actions[luck.below(len(actions))]
        state = tree.after(state, action, luck.faces(tree.dice(state, action)))
        digest.update(b"%d %d " % (len(actions), tree.key(state)))
    return digest.hexdigest()
