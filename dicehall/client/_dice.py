"""The commitment, turn order and faces that follow from a record's seed.

docs/fair-dice.md defines them. The engine has them too, but this package is installed without it.
"""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator
from itertools import count

from ._shapes import Json

_WORD_RANGE = 2**32


def commitment_of(record: Json) -> str:
    return hashlib.sha256(bytes.fromhex(record["server_seed"])).hexdigest()


def order_from(record: Json, players: int) -> list[int]:
    words, order = _words(record, 0, ""), list(range(1, players + 1))
    for index in reversed(range(1, players)):
        other = _below(words, index + 1)
        order[index], order[other] = order[other], order[index]
    return order


def faces_from(record: Json, move: int, client_seed: str, sides: Iterable[int]) -> list[int]:
    words = _words(record, move, client_seed)
    return [_below(words, each) + 1 for each in sides]


def _words(record: Json, move: int, client_seed: str) -> Iterator[int]:
    seed = bytes.fromhex(record["server_seed"])
    for block in count():
        message = f"{record['game_id']}:{move}:{block}:{client_seed}".encode()
        yield from struct.unpack(">8I", hmac.digest(seed, message, "sha256"))


def _below(words: Iterator[int], bound: int) -> int:
    if not 1 <= bound <= _WORD_RANGE:
        raise ValueError("No word would ever do.")
    return next(word % bound for word in words if word < _WORD_RANGE - _WORD_RANGE % bound)
