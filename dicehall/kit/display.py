"""What a game shows on the generic screen. It is text and images, and never markup."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from dicehall.engine.errors import BrokenGame
from dicehall.kit.art import Art
from dicehall.kit.parts import Action, Model


def _described(action: object) -> object:
    return action.described() if isinstance(action, Action) else action


def _as_cell(given: object) -> object:
    return {"text": given} if isinstance(given, str | int) else given


def _as_figures(given: object) -> object:
    if isinstance(given, Mapping):
        return [{"label": label, "value": value} for label, value in given.items()]
    return given


_Words = Annotated[str, Field(coerce_numbers_to_str=True)]
_Below = Annotated[bool, Field(description="It goes after the controls, as a last table does.")]


_Move = Annotated[dict[str, Any], BeforeValidator(_described)]
_Cells = Annotated[int, Field(ge=1, le=100)]
_Shape = Literal["square", "circle", "tile", "point_up", "point_down", "bar", "tray", "none"]

# Each has a shade for both themes. The page also names it, or marks it with a pattern.
Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "white", "black"]


class Text(Model):
    """A line of text."""

    type: Literal["text"] = "text"
    text: _Words
    strong: bool = False
    below: _Below = False


class Look(Model):
    """How one die is drawn."""

    colour: Colour | None = None
    symbol: _Words = Field("", description="Drawn in place of the face; or else `word` is.")
    word: _Words = Field("", description="What the face is called.")
    sides: int | None = Field(None, description="If not those of its row.")
    art: Art = None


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
    spent: tuple[int, ...] = Field((), description="The numbers of dice to dim, as used up.")
    keep: bool = Field(
        False, description="With `pick`: a player presses the dice that the action leaves out."
    )
    small: bool = Field(False, description="Two such rows fit side by side.")
    below: _Below = False
    looks: tuple[Look, ...] = Field((), description="For each die in turn; the rest are plain.")


class Cell(Model):
    text: _Words
    strong: bool = False
    action: Annotated[dict[str, Any] | None, BeforeValidator(_described)] = Field(
        None, description="Pressing the cell makes this move, while it is among the `actions`."
    )
    colour: Colour | None = None
    crossed: bool = Field(False, description="It is crossed out.")


class Grid(Model):
    """A table."""

    type: Literal["table"] = "table"
    rows: tuple[tuple[Annotated[Cell, BeforeValidator(_as_cell)], ...], ...]
    columns: tuple[_Words, ...] = ()
    label: _Words = ""


class Pieces(Model):
    """A stack of like pieces."""

    colour: Colour
    count: int = Field(1, ge=1)
    symbol: _Words = Field("", description="Drawn on each piece.")
    art: Art = None


class Space(Model):
    """A place on a board. Columns and rows count from 1 at the top left."""

    id: _Words
    column: _Cells
    row: _Cells
    width: _Cells = 1
    height: _Cells = 1
    name: _Words = Field("", description="What a screen reader calls it; by default its id.")
    text: _Words = Field("", description="Written on it.")
    shape: _Shape = "square"
    colour: Colour | None = None
    art: Art = None
    crossed: bool = Field(False, description="It is out of play: a tile lies face down.")
    pieces: tuple[Pieces, ...] = ()
    dice: Dice | None = Field(None, description="They lie on it. Its space is pressed, not they.")


class Press(Model):
    """Pressing these spaces in turn makes this move, while it is among the `actions`.

    Of several with the same spaces, the first that is legal is made.
    """

    spaces: tuple[_Words, ...] = Field(min_length=1, max_length=2)
    action: _Move


class Board(Model):
    """Spaces on a grid, with pieces on them."""

    type: Literal["board"] = "board"
    columns: _Cells
    rows: _Cells
    spaces: tuple[Space, ...]
    moves: tuple[Press, ...] = ()
    label: _Words = ""
    art: Art = None
    pick: str = Field(
        "", description="A field of actions, which players fill with ids by pressing spaces."
    )

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        ids = {space.id for space in self.spaces}
        if len(ids) < len(self.spaces):
            raise BrokenGame("two spaces of a Board have the same id")
        for space in self.spaces:
            if (
                space.column + space.width > self.columns + 1
                or space.row + space.height > self.rows + 1
            ):
                raise BrokenGame(f"the space {space.id} is off its Board")
            if space.dice and space.dice.pick:
                raise BrokenGame(f"the dice on the space {space.id} cannot have pick; use a Press")
        if unknown := {id_ for press in self.moves for id_ in press.spaces} - ids:
            raise BrokenGame(f"a Press names the space {min(unknown)}, which its Board lacks")
        return self


class Figure(Model):
    """A labelled number, or a few words, about a seat."""

    label: _Words
    value: _Words


class Seat(Model):
    """A seat's colour and figures, which are shown beside its name.

    `Seat(seat=1, colour="red", figures={"Health": 7, "Stars": 12})`
    """

    type: Literal["seat"] = "seat"
    seat: int = Field(ge=1)
    colour: Colour | None = None
    figures: Annotated[tuple[Figure, ...], BeforeValidator(_as_figures)] = Field((), max_length=6)


Block = Text | Dice | Grid | Board | Seat
