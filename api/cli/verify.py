"""`dicehall verify`: check a record with no server."""

import json
import re
import sys
from functools import cache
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


class Unreadable(Exception):
    pass


def verify(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Games' records; - reads standard input.")
    ],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The one you noted when the game was made.")
    ] = None,
    game: GameFiles = None,
) -> None:
    """Check games' records. Exits 0 if all are sound, 1 if not, and 2 if one cannot be read."""
    if commitment is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", commitment.strip()):
        fail("--commitment must be 64 hexadecimal digits")
    if commitment is not None and files[1:]:
        fail("--commitment is of one game, so give it one record")
    if not files[1:]:
        raise typer.Exit(
            _verify_one(files[0], commitment and commitment.strip(), tuple(game or ()))
        )
    statuses = [_verify_one(file, None, tuple(game or ()), alone=False) for file in files]
    typer.echo(f"{'Not sound' if any(statuses) else 'Sound'}: ", nl=False)
    typer.echo(f"{statuses.count(0):,} of {len(files):,} records follow from their seeds.")
    raise typer.Exit(max(statuses))


def _verify_one(
    file: str, commitment: str | None, games: tuple[str, ...], *, alone: bool = True
) -> int:
    """Among many, only a fault is printed."""
    try:
        record = read_record(file, games)
    except Unreadable as error:
        typer.echo(f"dicehall: {error}", err=True)
        return _UNREADABLE
    try:
        records.verify(record, commitment)
    except Fault as fault:
        typer.echo(f"Not sound: {fault}." if alone else f"Not sound: {file}: {fault}.")
        return _UNSOUND
    if alone:
        typer.echo(f"Sound: all {len(record.moves)} moves and the rankings follow from the seeds.")
    if alone and commitment is None:
        typer.echo(f"Check that its commitment is the one you noted: {record.commitment}")
    return 0


def read_record(file: str, games: tuple[str, ...]) -> Record:
    """Its kind is loaded too, from the installed games or from these files."""
    record = _parsed(file)
    if games or record.kind not in KINDS:
        _load_games(games)
    if record.kind not in KINDS:
        kind = record.kind[:40]
        raise Unreadable(f"{file} is of {kind!a}, which is not installed: add --game FILE")
    return record


@cache
def _load_games(files: tuple[str, ...]) -> None:
    try:
        install_games(list(files))
    except SetupError as error:
        fail(str(error))


def _text_of(file: str) -> str:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            raw = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"cannot read {file}: {error.strerror}") from None
    if len(raw) > _MOST_BYTES or sum(map(raw.count, b"{[,:")) > _MOST_VALUES:
        limits = f"{_MOST_BYTES >> 20} MiB, or {_MOST_VALUES:,} names and values"
        raise Unreadable(f"{file} is too large for a record: it is over {limits}")
    # What is checked is all ASCII, so a name saved in a legacy code page need not stop us.
    return webencodings.decode(raw, "utf-8")[0]


def _parsed(file: str) -> Record:
    try:
        content = json.loads(_text_of(file))
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"{file} is not JSON: {error}") from None
    if not isinstance(content, dict):
        raise Unreadable(f"{file} is not a game's record: it must hold one JSON object")
    if "code" in content and "detail" in content:
        raise Unreadable(f"{file} holds an error reply, not a record: {content['detail']!a}")
    try:
        return Record.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise Unreadable(f"{file} is not a record in format 1: {field!a}: {first['msg']}") from None


def fail(reason: str) -> NoReturn:
    typer.echo(f"dicehall: {reason}", err=True)
    raise typer.Exit(_UNREADABLE)
