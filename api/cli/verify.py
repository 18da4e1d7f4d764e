"""`dicehall verify`: check a record with no server."""

import json
import random
import re
import sys
from pathlib import Path
from typing import Annotated

import typer
import webencodings
from pydantic import ValidationError

from api.cli.arguments import GameFiles, fail
from dicehall.engine import record as records
from dicehall.engine.errors import SetupError, quoted
from dicehall.engine.kind import Kind
from dicehall.engine.record import Fault, Record
from dicehall.kit.faults import cause_of
from dicehall.kit.loading import class_of, origin_of
from domain.kinds import catalog, registry

_SOUND, _UNSOUND, _NOT_CHECKED = 0, 1, 2
_MOST_BYTES = 12 * 1024 * 1024
# Size alone would not bound memory: two bytes of JSON can become a hundred.
_MOST_VALUES = 800_000


class NotChecked(Exception):
    """Why a record gets no verdict."""


def verify(
    files: Annotated[
        list[str], typer.Argument(metavar="FILE...", help="Games' records; - reads standard input.")
    ],
    commitment: Annotated[
        str | None, typer.Option(metavar="HEX", help="The one you noted when the game was made.")
    ] = None,
    game: GameFiles = None,
) -> None:
    """Check games' records. Exits 0 if all are sound, 1 if not, and 2 if one is not checked."""
    if commitment is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", commitment.strip()):
        fail("--commitment must be 64 hexadecimal digits")
    if commitment is not None and files[1:]:
        fail("--commitment is of one game, so give it one record")
    if not files[1:]:
        raise typer.Exit(
            _verify_one(files[0], commitment and commitment.strip(), tuple(game or ()))
        )
    statuses = [_verify_one(file, None, tuple(game or ()), alone=False) for file in files]
    typer.echo(_summary(statuses))
    raise typer.Exit(max(statuses))


def _summary(statuses: list[int]) -> str:
    sound, unsound, not_checked = map(statuses.count, (_SOUND, _UNSOUND, _NOT_CHECKED))
    counted = f"{sound:,} of {len(statuses):,} records follow from their seeds"
    if sound == len(statuses):
        return f"Sound: {counted}."
    verdict = "Not sound" if unsound else "No verdict"
    return f"{verdict}: {counted}; {unsound:,} unsound, {not_checked:,} not checked."


def _verify_one(
    file: str, commitment: str | None, games: tuple[str, ...], *, alone: bool = True
) -> int:
    """Among many, only a fault is printed."""
    try:
        record, _ = sound_record(file, games, commitment)
    except NotChecked as error:
        typer.echo(f"dicehall: {error}", err=True)
        return _NOT_CHECKED
    except Fault as fault:
        typer.echo(f"Not sound: {fault}." if alone else f"Not sound: {file}: {fault}.")
        return _UNSOUND
    if alone:
        typer.echo(f"Sound: all {len(record.moves)} moves and the rankings follow from the seeds.")
    if alone and commitment is None:
        typer.echo(f"Check that its commitment is the one you noted: {record.commitment}")
    return _SOUND


def sound_record(
    file: str, games: tuple[str, ...], commitment: str | None = None
) -> tuple[Record, Kind]:
    """Read a record and replay it. Raises Fault or NotChecked."""
    record = _parsed(file)
    kind = _kind_named(record.kind, games)
    if kind is None:
        name = quoted(record.kind)
        raise NotChecked(f"{file} is of {name}, which is not installed: add --game FILE")
    chance_before = random.getstate()
    try:
        _replay(file, kind, record, commitment)
    except Fault as fault:
        if random.getstate() != chance_before:
            doubt = f"the rules of {kind.name} use `random`"
        elif not _was_made_by(kind, record):
            doubt = f"other rules than this {kind.name}'s may have made it: add their --game FILE"
        else:
            raise
        records.verify_dice(record, commitment)
        raise NotChecked(
            f"{file} has fair dice, but no verdict on the rest ({fault}), as {doubt}"
        ) from None
    except NotChecked:
        if kind.records_arguments:
            records.verify_dice(record, commitment)
        raise
    return record, kind


def _replay(file: str, kind: Kind, record: Record, commitment: str | None) -> None:
    if (version := record.version or 1) != kind.version:
        raise NotChecked(
            f"{file} is of version {version} of {kind.name}, not {kind.version}: "
            "add --game FILE with that version"
        )
    try:
        records.verify(kind, record, commitment)
    except Fault:
        raise
    except (Exception, SystemExit) as error:
        raise NotChecked(f"{file} is not checked, as {failure_of(kind, error)}") from None


def _was_made_by(kind: Kind, record: Record) -> bool:
    """An older record does not say. An installed game is then trusted, and a file is not."""
    if kind in registry.CLASSICS or not record.rules_fingerprint:
        return origin_of(kind).file is None
    return record.rules_fingerprint.lower() == registry.fingerprint_of(kind)


def failure_of(kind: Kind, error: BaseException) -> str:
    return f"{kind.name} failed: {cause_of(error, class_of(kind))}"


def _kind_named(name: str, files: tuple[str, ...]) -> Kind | None:
    """A file comes before an installed game. A site's settings play no part in a check."""
    try:
        found = [kind for file in files for kind in catalog.load(file) if kind.name == name]
        if not found and name in catalog.installed_names():
            found = catalog.load(name)
    except SetupError as error:
        raise NotChecked(str(error)) from None
    return found[-1] if found else None


def _text_of(file: str) -> str:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as stream:
            raw = stream.read(_MOST_BYTES + 1)
    except OSError as error:
        raise NotChecked(f"cannot read {file}: {error.strerror}") from None
    if len(raw) > _MOST_BYTES or sum(map(raw.count, b"{[,:")) > _MOST_VALUES:
        limits = f"{_MOST_BYTES >> 20} MiB, or {_MOST_VALUES:,} names and values"
        raise NotChecked(f"{file} is too large for a record: it is over {limits}")
    # What is checked is all ASCII, so a name saved in a legacy code page need not stop us.
    return webencodings.decode(raw, "utf-8")[0]


def _parsed(file: str) -> Record:
    try:
        content = json.loads(_text_of(file))
    except (ValueError, RecursionError) as error:
        raise NotChecked(f"{file} is not JSON: {error}") from None
    if not isinstance(content, dict):
        raise NotChecked(f"{file} is not a game's record: it must hold one JSON object")
    if "code" in content and "detail" in content:
        raise NotChecked(f"{file} holds an error reply, not a record: {quoted(content['detail'])}")
    try:
        return Record.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        field = quoted(".".join(map(str, first["loc"])))
        raise NotChecked(f"{file} is not a record in format 1: {field}: {first['msg']}") from None
