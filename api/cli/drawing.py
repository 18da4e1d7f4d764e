"""A game's `display`, drawn in a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

Block = Mapping[str, Any]

# White and black keep the terminal's own colour, as one of them is its background.
_STYLES = {"orange": "dark_orange", "purple": "magenta", "white": "", "black": ""}


def drawn(block: Block) -> Iterator[RenderableType]:
    match block["type"]:
        case "text":
            yield Text(block["text"], "bold" if block["strong"] else "")
        case "dice":
            yield _dice(block)
        case "table":
            yield _grid(block)
        case "board":
            yield from _board(block)


def _style(colour: str | None) -> str:
    return _STYLES.get(colour, colour) if colour else ""


def _dice(row: Block) -> Text:
    line = Text(f"{row['label']}: " if row["label"] else "")
    for number, face in enumerate(row["faces"], 1):
        look = row["looks"][number - 1] if number <= len(row["looks"]) else {}
        sides = look.get("sides") or row["sides"]
        shows = look.get("word") or look.get("symbol") or ("?" if face is None else face)
        words = (look.get("colour"), f"d{sides}" if sides != 6 else None, str(shows))
        place, mark = f"{number}:" * row["pick"], "*" * (number in row["marked"])
        line.append(f"{place}[{' '.join(filter(None, words))}]{mark} ", _style(look.get("colour")))
    return line


def _grid(grid: Block) -> Table:
    headed = bool(grid["columns"])
    table = Table(*grid["columns"], title=grid["label"], show_header=headed, box=box.ROUNDED)
    for row in grid["rows"]:
        table.add_row(*map(_cell, row))
    return table


def _cell(cell: Block) -> Text:
    style = f"{_style(cell['colour'])} {'bold' * cell['strong']}".strip()
    return Text(f"x {cell['text']}" if cell["crossed"] else cell["text"], style)


def _initial(colour: str) -> str:
    return "k" if colour == "black" else colour[0]


def _board(board: Block) -> Iterator[RenderableType]:
    """Each space is written in its top left cell: its text, and under that its pieces."""
    cells = [[Text() for _ in range(board["columns"])] for _ in range(board["rows"])]
    colours = set()
    for space in board["spaces"]:
        if space["shape"] == "none" and not (space["text"] or space["pieces"]):
            continue
        cell = cells[space["row"] - 1][space["column"] - 1]
        name = space["shape"] if space["shape"] in ("bar", "tray") else space["id"]
        cell.append("\n" * bool(cell) + (space["text"] or name), _style(space["colour"]) or "dim")
        for pieces in space["pieces"]:
            colours.add(pieces["colour"])
            stack = f"\n{pieces['count']}{_initial(pieces['colour'])}{pieces['symbol']}"
            cell.append(stack, f"{_style(pieces['colour'])} bold".strip())
    table = Table(title=board["label"], show_header=False, show_lines=True, padding=(0, 1, 0, 0))
    for row in filter(any, cells):
        table.add_row(*row)
    yield table
    for space in board["spaces"]:
        if space["dice"] and space["dice"]["faces"]:
            yield _dice({**space["dice"], "label": space["name"] or space["id"]})
    if colours:
        yield Text("Pieces: " + ", ".join(f"{_initial(c)} is {c}" for c in sorted(colours)), "dim")
