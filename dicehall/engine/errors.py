"""The base of all refusals, and the ones that the rules make."""

from typing import ClassVar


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
