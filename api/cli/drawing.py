"""A game's `display`, drawn in a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from dicehall.engine.event_models import Names, numbered_name

Block = Mapping[str, Any]

# White and black keep the terminal's own colour, as one of them is its background.
_STYLES = {"orange": "dark_orange", "purple": "magenta", "white": "", "black": ""}


class _Legend:
    """The colours that a block has written as initials."""

    def __init__(self, in_colour: bool) -> None:
        self._in_colour = in_colour
        self._colours: dict[str, str] = {}

    def initial(self, colour: str) -> str:
        initial = "k" if colour == "black" else colour[0]
        self._colours[initial] = colour
        return initial

    def mark(self, colour: str | None) -> str:
        """Return what stands for a colour that cannot be shown; otherwise nothing."""
        is_shown = self._in_colour and _style(colour)
        return f"({self.initial(colour)})" if colour and not is_shown else ""

    def lines(self) -> Iterator[Text]:
        if meanings := [f"{initial} is {colour}" for initial, colour in self._colours.items()]:
            yield Text(f"Colours: {', '.join(sorted(meanings))}", "dim")


def drawn(
    block: Block, *, in_colour: bool, name_of: Names = numbered_name
) -> Iterator[RenderableType]:
    """Where a colour cannot be shown, as in a pipe, its initial is written in brackets."""
    legend = _Legend(in_colour)
    match block["type"]:
        case "text":
            yield Text(block["text"], "bold" if block["strong"] else "")
        case "dice":
            yield _dice(block)
        case "table":
            yield _grid(block, legend)
        case "board":
            yield from _board(block, legend)
        case "seat":
            figures = (f"{each['label']} {each['value']}" for each in block["figures"])
            facts = ", ".join(filter(None, (block["colour"], *figures)))
            yield Text(f"{name_of(block['seat'])}: {facts}", _style(block["colour"]))
    yield from legend.lines()


def _style(colour: str | None) -> str:
    return _STYLES.get(colour, colour) if colour else ""


def _dice(row: Block) -> Text:
    line = Text(f"{row['label']}: " if row["label"] else "")
    for number, face in enumerate(row["faces"], 1):
        look = row["looks"][number - 1] if number <= len(row["looks"]) else {}
        sides = look.get("sides") or row["sides"]
        shows = look.get("word") or look.get("symbol") or ("?" if face is None else face)
        used = "(used)" * (number in row["spent"])
        words = (look.get("colour"), f"d{sides}" if sides != 6 else None, str(shows), used)
        place, mark = f"{number}:" * row["pick"], "*" * (number in row["marked"])
        line.append(f"{place}[{' '.join(filter(None, words))}]{mark} ", _style(look.get("colour")))
    return line


def _grid(grid: Block, legend: _Legend) -> Table:
    headed = bool(grid["columns"])
    table = Table(*grid["columns"], title=grid["label"], show_header=headed, box=box.ROUNDED)
    for row in grid["rows"]:
        table.add_row(*(_cell(cell, legend) for cell in row))
    return table


def _cell(cell: Block, legend: _Legend) -> Text:
    style = f"{_style(cell['colour'])} {'bold' * cell['strong']}".strip()
    return Text(f"{'x ' * cell['crossed']}{cell['text']}{legend.mark(cell['colour'])}", style)


def _space(space: Block, legend: _Legend) -> list[Text]:
    """Return its lines. An empty one is a dot, so that a track can be followed."""
    words = space["text"] or (space["shape"] if space["shape"] in ("bar", "tray") else "")
    # A terminal has no pictures, so a name stands for one.
    words = "x " * space["crossed"] + (words or space["name"] * bool(space["art"]))
    lines = [Text(words or "." * (not space["pieces"]), _style(space["colour"]) or "dim")]
    for pieces in space["pieces"]:
        stack = f"{pieces['count']}{legend.initial(pieces['colour'])}{pieces['symbol']}"
        lines.append(Text(stack, f"{_style(pieces['colour'])} bold".strip()))
    return [line for line in (*lines, Text(legend.mark(space["colour"]))) if line]


def _board(board: Block, legend: _Legend) -> Iterator[RenderableType]:
    """Each space is written in its top left cell: its text, and under that its pieces."""
    cells = [[Text() for _ in range(board["columns"])] for _ in range(board["rows"])]
    for space in board["spaces"]:
        if space["shape"] == "none" and not (space["text"] or space["pieces"] or space["art"]):
            continue
        cell = cells[space["row"] - 1][space["column"] - 1]
        cell.append("\n" * bool(cell)).append(Text("\n").join(_space(space, legend)))
    table = Table(title=board["label"], show_header=False, show_lines=True, padding=(0, 1, 0, 0))
    for row in filter(any, cells):
        table.add_row(*row)
    yield table
    for space in board["spaces"]:
        if space["dice"] and space["dice"]["faces"]:
            yield _dice({**space["dice"], "label": space["name"] or space["id"]})
