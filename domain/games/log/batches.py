"""A game's log as it is held for its readers, who do not all get to see the same."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from domain.games.game import Game
from domain.runtime.messages import GameChanged, Message

# As clients get it: seq, type, at, message and the fields of its type.
ShownEvent = dict[str, Any]


class UnwordedEvent(ShownEvent):
    """One that other rules than the loaded ones made, so that the schema does not describe it."""


class LoggedEvent(NamedTuple):
    """`public` is what anyone who may see the game gets. The other forms hold more."""

    public: ShownEvent
    by_seat: Mapping[int, ShownEvent] | None = None
    with_text: ShownEvent | None = None

    @property
    def seq(self) -> int:
        return int(self.public["seq"])


class Viewer(NamedTuple):
    """What an account may know: a seat's secrets, and the chat lines with these `seq`."""

    seat: int | None
    hears: frozenset[int] = frozenset()

    def sees(self, events: Iterable[LoggedEvent]) -> list[ShownEvent]:
        return [self._form_of(event) for event in events]

    def _form_of(self, event: LoggedEvent) -> ShownEvent:
        if event.by_seat and self.seat:
            return event.by_seat[self.seat]
        if event.with_text and event.seq in self.hears:
            return event.with_text
        return event.public


def authors_of(events: Iterable[LoggedEvent]) -> dict[int, str]:
    """Of the chat lines, by `seq`."""
    return {event.seq: event.with_text["user_id"] for event in events if event.with_text}


@dataclass(frozen=True, eq=False)
class EventBatch:
    """The next events of a game, and the game as it was when they were read or made."""

    game: Game
    events: list[LoggedEvent]
    # Its events and its game as a stream sends them, for followers to share.
    rendered: dict[Viewer, tuple[dict[int, bytes], bytes]] = field(default_factory=dict)

    @property
    def last_seq(self) -> int:
        """Where the next batch begins."""
        return self.events[-1].seq if self.events else self.game.last_event

    @property
    def caught_up(self) -> bool:
        return self.last_seq == self.game.last_event


@dataclass(frozen=True)
class GameCommitted(GameChanged):
    """In the process that made the change, streams are handed it and need no read."""

    batch: EventBatch

    def portable(self) -> Message:
        return GameChanged(self.game_id)
