"""What a game shows on the generic screen. All of it is text; none is markup."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from domain.rules.kit.parts import Action, Model


def _described(action: object) -> object:
    return action.described() if isinstance(action, Action) else action


def _as_cell(given: object) -> object:
    return {"text": given} if isinstance(given, str | int) else given


_Words = Annotated[str, Field(coerce_numbers_to_str=True)]
_Below = Annotated[bool, Field(description="It goes after the controls, as a last table does.")]


class Text(Model):
    """A line of text."""

    type: Literal["text"] = "text"
    text: _Words
    strong: bool = False
    below: _Below = False


class Dice(Model):
    """A row of dice, numbered from 1."""

    type: Literal["dice"] = "dice"
    faces: tuple[int | None, ...] = Field(description="Null for a die that shows nothing.")
    label: _Words = ""
    sides: int = 6
    pick: bool = Field(
        False, description="These are the dice that `dice` or `die` names in actions."
    )
    marked: tuple[int, ...] = Field((), description="The numbers of dice to draw the eye to.")
    keep: bool = Field(
        False, description="With `pick`: a player presses the dice that the action leaves out."
    )
    small: bool = Field(False, description="Two such rows fit side by side.")
    below: _Below = False


class Cell(Model):
    text: _Words
    strong: bool = False
    action: Annotated[dict[str, Any] | None, BeforeValidator(_described)] = Field(
        None, description="Pressing the cell makes this move, while it is among the `actions`."
    )


class Grid(Model):
    """A table."""

    type: Literal["table"] = "table"
    rows: tuple[tuple[Annotated[Cell, BeforeValidator(_as_cell)], ...], ...]
    columns: tuple[_Words, ...] = ()
    label: _Words = ""


Block = Text | Dice | Grid
