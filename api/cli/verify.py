"""`dicehall verify`: check a record with no server."""

import json
import re
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer
import webencodings
from pydantic import ValidationError

from api.cli.check import GameFiles, install_games
from domain.errors import SetupError
from domain.rules import record as records
from domain.rules.kinds import KINDS
from domain.rules.record import Fault, Record

_UNSOUND, _UNREADABLE = 1, 2
_MOST_BYTES = 12 * 1024 * 1024
# Size alone would not bound memory: two bytes of JSON can become a hundred.
_MOST_VALUES = 800_000


def verify(
    file: Annotated[str, typer.Argument(help="A game's record; - reads standard input.")],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The one you noted when the game was made.")
    ] = None,
    game: GameFiles = None,
) -> None:
    """Check a game's record. Exits 0 if it is sound, 1 if not, and 2 if it cannot be read."""
    if commitment is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", commitment.strip()):
        _fail(_UNREADABLE, "--commitment must be 64 hexadecimal digits")
    record = _read(file)
    if game or record.kind not in KINDS:
        _load_games(record.kind, game)
    try:
        records.verify(record, commitment and commitment.strip())
    except Fault as fault:
        typer.echo(f"Not sound: {fault}.")
        raise typer.Exit(_UNSOUND) from None
    typer.echo(f"Sound: all {len(record.moves)} moves and the rankings follow from the seeds.")
    if commitment is None:
        typer.echo(f"Check that its commitment is the one you noted: {record.commitment}")


def _load_games(kind: str, files: list[str] | None) -> None:
    try:
        install_games(files)
    except SetupError as error:
        _fail(_UNREADABLE, str(error))
    if kind not in KINDS:
        typer.echo(f"dicehall: if {kind[:40]!a} is a game in a file, add --game FILE", err=True)


def _text_of(file: str) -> str:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            raw = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        _fail(_UNREADABLE, f"cannot read {file}: {error.strerror}")
    if len(raw) > _MOST_BYTES or sum(map(raw.count, b"{[,:")) > _MOST_VALUES:
        limits = f"{_MOST_BYTES >> 20} MiB, or {_MOST_VALUES:,} names and values"
        _fail(_UNREADABLE, f"{file} is too large for a record: it is over {limits}")
    # What is checked is all ASCII, so a name saved in a legacy code page need not stop us.
    return webencodings.decode(raw, "utf-8")[0]


def _read(file: str) -> Record:
    try:
        content = json.loads(_text_of(file))
    except (ValueError, RecursionError) as error:
        _fail(_UNREADABLE, f"{file} is not JSON: {error}")
    if not isinstance(content, dict):
        _fail(_UNREADABLE, f"{file} is not a game's record: it must hold one JSON object")
    if "code" in content and "detail" in content:
        _fail(_UNREADABLE, f"{file} holds an error reply, not a record: {content['detail']!a}")
    try:
        return Record.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        _fail(_UNREADABLE, f"{file} is not a record in format 1: {field!a}: {first['msg']}")


def _fail(status: int, reason: str) -> NoReturn:
    typer.echo(f"dicehall: {reason}", err=True)
    raise typer.Exit(status)
