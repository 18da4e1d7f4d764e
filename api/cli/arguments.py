"""A game, its players and its rules, as they are typed on the command line."""

import os
from contextlib import suppress
from typing import Annotated, Any, NoReturn

import typer
from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from dicehall.engine.errors import InvalidRequest, SetupError, quoted
from dicehall.engine.kind import Kind
from dicehall.engine.options import MAX_PLAYERS, Rules, Table
from dicehall.skill.trained import found
from domain.kinds import catalog

GameFiles = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="FILE", help="A game's Python file to add. Repeatable."),
]
PlayersOption = Annotated[
    int | None,
    typer.Option("--players", min=1, max=MAX_PLAYERS, help="Seats at a GAME, with the bots'."),
]
RuleOptions = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="NAME=VALUE", help="One of a GAME's options. Repeatable."),
]


def fail(reason: object) -> NoReturn:
    """Exit with status 2, which means that the command could not do its work."""
    typer.echo(f"dicehall: {reason}", err=True)
    raise typer.Exit(2)


def load_game(game: str) -> Kind:
    try:
        return catalog.load_one(game)
    except SetupError as error:
        fail(error)


def use_trained_files(kind: Kind) -> None:
    os.environ.update(found.ONE_THREAD)
    for complaint in found.find(kind):
        typer.echo(f"dicehall: {complaint}", err=True)


def rules_for(kind: Kind, players: int, typed: list[str] | None) -> Rules:
    if players not in (counts := kind.player_counts):
        is_run = 1 < len(counts) == counts[-1] - counts[0] + 1
        allowed = f"from {counts[0]} to {counts[-1]}" if is_run else " or ".join(map(str, counts))
        raise typer.BadParameter(f"must be {allowed} in {kind.title}", param_hint="--players")
    try:
        rules = kind.rules.model_validate(dict(_option(kind, each) for each in typed or ()))
        rules.check_table(Table(players))
        return rules
    except ValidationError as error:
        first = error.errors()[0]
        cause = ": ".join([*map(str, first["loc"][:1]), first["msg"].removeprefix("Value error, ")])
    except InvalidRequest as refusal:
        cause = refusal.detail.removeprefix("rules.")
    raise typer.BadParameter(cause, param_hint="--rule")


def _option(kind: Kind, typed: str) -> tuple[str, Any]:
    name, equals, text = (part.strip() for part in typed.partition("="))
    fields = {each.lower(): each for each in kind.rules.model_fields}
    if not equals:
        raise typer.BadParameter(f"{quoted(typed)} must be NAME=VALUE", param_hint="--rule")
    if not (field := fields.get(name.lower().replace("-", "_"))):
        known = ", ".join(fields.values()) or "none"
        raise typer.BadParameter(
            f"{quoted(name)} is no rule; there are {known}", param_hint="--rule"
        )
    # As text first, since "none" is a word in some options and no value in others.
    annotation: Any = kind.rules.model_fields[field].annotation
    with suppress(ValidationError):
        return field, TypeAdapter(annotation).validate_python(text)
    # This parser bounds the depth of brackets, where Python's would overflow its stack.
    with suppress(ValueError):
        return field, None if text.lower() == "none" else from_json(text)
    return field, text
