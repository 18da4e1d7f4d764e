"""The base of all refusals, the ones that the rules make, and words for their messages."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import ClassVar

_LONGEST_QUOTE = 200


class BrokenGame(Exception):
    """A game's code did not keep to the kit's terms."""


class Refusal(Exception):
    """A request that was turned down and changed nothing."""

    code: ClassVar[str]
    detail: str

    def __init__(self, detail: str | None = None) -> None:
        self.detail = detail or self.detail
        super().__init__(self.detail)


class InvalidRequest(Refusal):
    code = "invalid_request"
    detail = "A field is missing, unknown or out of range; `errors` names it."

    def __init__(self, *errors: tuple[str, str]) -> None:
        """Each error is a field and what is wrong with it."""
        super().__init__("; ".join(f"{field}: {message}" for field, message in errors))
        self.errors = errors


class GameNotActive(Refusal):
    code = "game_not_active"
    detail = "This game is not being played now. Fetch it to see its status."


class NotYourTurn(Refusal):
    code = "not_your_turn"
    detail = "It is another seat's turn. Wait until `current_seat` is yours."


class WrongGameKind(Refusal):
    code = "wrong_game_kind"
    detail = "This kind of game has no such move. Its `actions` lists what you may do."


class IllegalAction(Refusal):
    code = "illegal_action"
    detail = "The rules do not allow that now. The game's `actions` lists what you may do."


class SetupError(Exception):
    """Something that the operator or the author must put right; the message is one line."""


def quoted(value: object) -> str:
    """Return someone's input as a message may show it: in ASCII, and cut short if it is long."""
    text = ascii(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """Return "; did you mean ...?" to end a message with, or nothing if no name is like it."""
    alike = get_close_matches(name, sorted(known), n=1, cutoff=0.8)
    return f"; did you mean {alike[0]}?" if alike else ""
