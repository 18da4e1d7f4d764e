"""What a transaction can announce. Each says only where to look: the truth is in the database.

A message's first field is its topic. One with no fields reaches every subscriber.
"""

from dataclasses import dataclass

from pydantic_core import from_json, to_json


@dataclass(frozen=True)
class Message:
    @property
    def topic(self) -> str | None:
        return next(iter(vars(self).values()), None)

    def portable(self) -> "Message":
        """Without whatever only the process that made it can use."""
        return self


@dataclass(frozen=True)
class GameChanged(Message):
    game_id: str


@dataclass(frozen=True)
class FollowGame(Message):
    """The account's streams are to send this game, from the event after `after`."""

    user_id: str
    game_id: str
    after: int


@dataclass(frozen=True)
class AccountChanged(Message):
    user_id: str


@dataclass(frozen=True)
class PlayerChanged(Message):
    """A player whom `viewer_id` may have on screen was renamed or deleted.

    A `private` change is one that only the player can see, such as being muted.
    """

    viewer_id: str
    user_id: str
    private: bool = False


@dataclass(frozen=True)
class LoginEnded(Message):
    login_id: str


@dataclass(frozen=True)
class ClubChanged(Message):
    club_id: str


@dataclass(frozen=True)
class ResultAdded(Message):
    feed: str


@dataclass(frozen=True)
class WorkDue(Message):
    """The background job of this name need not wait for its next round."""

    job: str


@dataclass(frozen=True)
class MessagesMissed(Message):
    """Some may have been lost, as with a process that died, so look at everything again."""


@dataclass(frozen=True)
class DatabaseWentBack(Message):
    """It was restored, or failed over to a copy that was behind. What was read may be undone."""


_BY_NAME = {each.__name__: each for each in Message.__subclasses__()}


def encode(message: Message) -> str:
    """One short line, for other processes."""
    portable = message.portable()
    return to_json([type(portable).__name__, *vars(portable).values()]).decode()


def decode(lines: str) -> list[Message]:
    try:
        return [_BY_NAME[name](*fields) for name, *fields in map(from_json, lines.splitlines())]
    except (ValueError, KeyError, TypeError):
        # Another version of Dicehall, or another program, shares the database.
        return [MessagesMissed()]
