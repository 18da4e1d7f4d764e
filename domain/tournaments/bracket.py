"""A knockout's bracket: who meets whom, and who goes on. No database, clock or randomness.

The matches are one list, round after round, in which each pair feeds a later match.
"""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

MAX_ENTRANTS = 256
MAX_TIES = 3


class Match(NamedTuple):
    """`first_id` is the earlier in the draw. A place is None until known, or for good in a bye."""

    first_id: str | None = None
    second_id: str | None = None
    game_id: str | None = None
    ties: int = 0
    decided: bool = False
    winner_id: str | None = None

    @property
    def players(self) -> list[str]:
        return [each for each in (self.first_id, self.second_id) if each]

    @property
    def needs_game(self) -> bool:
        return len(self.players) == 2 and not (self.decided or self.game_id)

    @property
    def in_play(self) -> bool:
        return bool(self.game_id) and not self.decided


class Ending(NamedTuple):
    """How a game ended. `forfeited` are those who were out of the tournament by then."""

    winner_id: str | None
    # It was cancelled or abandoned, so with no winner the draw decides, and it is no tie.
    unplayed: bool = False
    forfeited: Container[str] = ()
    # It is played again, as if it had never been.
    void: bool = False


def draw(order: Sequence[str]) -> list[Match]:
    """The first in `order` get the byes, and the rest meet in pairs."""
    places = 1 << (len(order) - 1).bit_length()
    byes = places - len(order)
    pairs = zip(order[byes::2], order[byes + 1 :: 2], strict=True)
    first_round = [*(Match(each) for each in order[:byes]), *(Match(*pair) for pair in pairs)]
    return first_round + [Match()] * (len(first_round) - 1)


def rounds(matches: Sequence[Match]) -> list[Sequence[Match]]:
    if not matches:
        return []
    half = (len(matches) + 1) // 2
    return [matches[:half], *rounds(matches[half:])]


def advance(
    matches: Sequence[Match], endings: Mapping[str, Ending], out: Container[str]
) -> list[Match]:
    """Decide all that can be, given the games that have ended and who may play no more."""
    first_round = (len(matches) + 1) // 2
    advanced: list[Match] = []
    for number, match in enumerate(matches):
        earlier = 2 * (number - first_round)
        feeders = advanced[earlier : earlier + 2] if earlier >= 0 else []
        if feeders:
            match = match._replace(first_id=feeders[0].winner_id, second_id=feeders[1].winner_id)
        if not match.decided and all(feeder.decided for feeder in feeders):
            match = _settled(match, endings, out)
        advanced.append(match)
    return advanced


def _settled(match: Match, endings: Mapping[str, Ending], out: Container[str]) -> Match:
    present = [each for each in match.players if each not in out]
    ending = endings.get(match.game_id) if match.game_id else None
    if match.game_id and ending is None:
        return match
    if ending and not ending.void:
        # A win in play stands, or an organiser who is losing would take the opponent out.
        if ending.winner_id and not ending.unplayed:
            return _won_by_first_of([ending.winner_id], match)
        stayed = [each for each in match.players if each not in ending.forfeited]
        if len(stayed) < 2:
            return _won_by_first_of(stayed, match)
        if ending.winner_id:
            return _won_by_first_of([ending.winner_id], match)
        match = match._replace(ties=match.ties + (not ending.unplayed))
        if ending.unplayed or match.ties == MAX_TIES:
            return _won_by_first_of(present, match)
    return match._replace(game_id=None) if len(present) == 2 else _won_by_first_of(present, match)


def _won_by_first_of(players: Sequence[str], match: Match) -> Match:
    return match._replace(decided=True, winner_id=players[0] if players else None)
