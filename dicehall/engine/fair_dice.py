"""Dice that anyone can check afterwards; docs/fair-dice.md defines the format."""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

SEED_BYTES = 32
CLIENT_SEED_PATTERN = r"^[A-Za-z0-9_-]{0,64}$"

_WORD_RANGE = 2**32
_ORDER_MOVE = 0


@dataclass(frozen=True, slots=True)
class FairDice:
    """The dice of one game or draw, worked out from its id and its revealed seed.

    Example:
        dice = FairDice("a-game", bytes.fromhex("ab" * 32))
        faces = dice.throw(move=1, client_seed="", sides=[6, 6])
    """

    game_id: str
    server_seed: bytes = field(repr=False)

    @property
    def commitment(self) -> str:
        return hashlib.sha256(self.server_seed).hexdigest()

    def throw(self, move: int, client_seed: str, sides: Iterable[int]) -> list[int]:
        """A face for each die."""
        words = self._words(move, client_seed)
        return [below(words, each) + 1 for each in sides]

    def order(self, players: int) -> list[int]:
        words = self._words(_ORDER_MOVE, "")
        seats = list(range(1, players + 1))
        for index in range(players - 1, 0, -1):
            other = below(words, index + 1)
            seats[index], seats[other] = seats[other], seats[index]
        return seats

    def bot_key(self, move: int, seat: int) -> bytes:
        """For a bot's chance. No word of the dice comes from it, as a block is never `bot`."""
        return hmac.digest(self.server_seed, f"{self.game_id}:{move}:bot:{seat}".encode(), "sha256")

    def _words(self, move: int, client_seed: str) -> Iterator[int]:
        for block in itertools.count():
            message = f"{self.game_id}:{move}:{block}:{client_seed}".encode()
            yield from struct.unpack(">8I", hmac.digest(self.server_seed, message, "sha256"))


def below(words: Iterator[int], bound: int) -> int:
    """A uniform number under `bound`. The top words would favour low results, so are skipped."""
    fair_range = _WORD_RANGE - _WORD_RANGE % bound
    return next(word for word in words if word < fair_range) % bound
