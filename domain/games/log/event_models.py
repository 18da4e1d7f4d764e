"""The events that any game can have, whatever its kind."""

from pydantic import Field

from dicehall.engine.event_models import (
    EventModel,
    NarrationContext,
    Resigned,
    SeatEventModel,
    by_type,
)
from dicehall.engine.position import Effect
from domain.classics.three_dice.rules import OUTCOMES, Outcome
from domain.standings.achievements import ACHIEVEMENTS


class AccountEventModel(EventModel):
    """Clients also get the account's `name` of today."""

    user_id: str


class Created(EventModel):
    def tell(self, context: NarrationContext) -> str:
        return "The game was created."


class Joined(AccountEventModel, SeatEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} joined the game."


class Left(AccountEventModel, SeatEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} left the game."


class Declined(AccountEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} declined to play."


class Started(EventModel):
    order: list[int]

    def tell(self, context: NarrationContext) -> str:
        return f"The game has started, and {context.name_of(self.order[0])} rolls first."


class GameOver(EventModel):
    """The last three fields are null unless the game is played alone."""

    winner_seat: int | None = None
    score: int | None = None
    outcome: Outcome | None = None
    personal_best: bool | None = Field(
        None, description="Whether this was a ranked score above 0 and above all earlier ones."
    )
    winner_seats: tuple[int, ...] | None = Field(
        None, description="Only in a game of teams.", exclude_if=lambda seats: seats is None
    )

    def effect(self) -> Effect:
        return Effect(self.type, self.model_dump(mode="json"))

    def tell(self, context: NarrationContext) -> str:
        if self.outcome:
            return f"Game over: {OUTCOMES[self.outcome]}, for a score of {self.score}."
        winner = context.name_of(self.winner_seat) if self.winner_seat else "nobody"
        return f"Game over: {winner} wins."


class WinWithheld(SeatEventModel):
    abandoned: bool = Field(
        False,
        description="Only if it is withheld because the winners had left the game too.",
        exclude_if=lambda abandoned: not abandoned,
    )

    def effect(self) -> Effect:
        return Effect(self.type, self.model_dump())

    def tell(self, context: NarrationContext) -> str:
        if self.abandoned:
            return f"The game was abandoned, so {context.name} is credited no win."
        return f"{context.name} made no move of their own, so is credited no win."


class Cancelled(EventModel):
    absent_seat: int | None = Field(
        None,
        description="Only if it was cancelled because this seat never came.",
        exclude_if=lambda seat: seat is None,
    )
    broken: bool = Field(
        False,
        description="Only if it was cancelled because the game's own code failed.",
        exclude_if=lambda broken: not broken,
    )
    rules_changed: bool = Field(
        False,
        description="Only if a player cancelled it because the site no longer has its rules.",
        exclude_if=lambda changed: not changed,
    )

    def effect(self) -> Effect:
        return Effect(self.type, self.model_dump())

    def tell(self, context: NarrationContext) -> str:
        if self.absent_seat:
            absentee = context.name_of(self.absent_seat)
            return f"The game was cancelled, as {absentee} never came. It counts for nobody."
        if self.broken:
            return "The game was cancelled, as its code failed. It counts for nobody."
        if self.rules_changed:
            return "The game was cancelled, as its rules have changed. It counts for nobody."
        return "The game was cancelled."


class Restored(EventModel):
    replayed: bool = Field(description="Whether its tournament plays the match again.")

    def tell(self, context: NarrationContext) -> str:
        outcome = "The match is played again" if self.replayed else "It goes on unranked"
        return (
            "The site was put back to an earlier time, so this game's dice may be known. "
            f"{outcome}."
        )


class Interrupted(EventModel):
    def tell(self, context: NarrationContext) -> str:
        return "The site was down for a while, so this game goes on unranked."


class Voided(EventModel):
    def tell(self, context: NarrationContext) -> str:
        return "This game was voided. It counts on no board and in nobody's statistics."


class Chat(AccountEventModel):
    text: str = Field(
        description="Empty if it was removed, its author is deleted, or the reader may not read it."
    )

    def tell(self, context: NarrationContext) -> str:
        return f"{context.name}: {self.text}"


class ChatRemoved(EventModel):
    removed_seq: int = Field(description="The `seq` of the line, which pages should drop.")

    def tell(self, context: NarrationContext) -> str:
        return "A line of chat was removed."


class Achievement(AccountEventModel):
    achievement: str

    def tell(self, context: NarrationContext) -> str:
        # Its game may since have dropped it.
        known = ACHIEVEMENTS.get(self.achievement)
        return f"{context.name} earned the achievement {known.name if known else self.achievement}."


class Rematch(EventModel):
    game_id: str

    def tell(self, context: NarrationContext) -> str:
        return "A rematch is ready."


COMMON = by_type(
    *(Created, Joined, Left, Declined, Started, Resigned, GameOver, Cancelled),
    *(Chat, ChatRemoved, Achievement, Rematch, WinWithheld, Restored, Interrupted, Voided),
)
