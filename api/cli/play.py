"""`dicehall play`: the race in a terminal, on the server's own rules."""

import secrets
import sys
from typing import Annotated

import typer
from pydantic import ValidationError
from rich import box
from rich.console import Console
from rich.table import Table as TextTable

from domain.games.game import numbered_name
from domain.games.narration import narrate
from domain.rules.errors import InvalidRequest
from domain.rules.fair_dice import SEED_BYTES, FairDice
from domain.rules.moves import Move, make_move
from domain.rules.options import MAX_PLAYERS, Table
from domain.rules.position import TURN, Position
from domain.rules.race import Race, RaceRules

_STYLES = {"extra_roll": "green", "completed": "bold green", "penalty": "red", "out": "red"}


def _option(name: str, metavar: str, default: str) -> object:
    description = RaceRules.model_fields[name].description
    return typer.Option(metavar=metavar, help=f"{description}  [default: {default}]")


def play(
    players: Annotated[int, typer.Argument(metavar="N", min=1, max=MAX_PLAYERS, help="Players.")],
    target: Annotated[int, typer.Argument(metavar="M", help="Points needed to finish.")],
    dice: Annotated[int | None, _option("dice", "1-6", "1")] = None,
    sides: Annotated[int | None, _option("sides", "2-20", "6")] = None,
    bonus_face: Annotated[str | None, _option("bonus_face", "FACE|none", "the highest")] = None,
    penalty_face: Annotated[str | None, _option("penalty_face", "FACE|none", "1")] = None,
    penalty_streak: Annotated[int | None, _option("penalty_streak", "1-5", "2")] = None,
    max_rolls: Annotated[str | None, _option("max_rolls", "COUNT|none", "none")] = None,
    finish: Annotated[str | None, _option("finish", "at_least|exact", "at_least")] = None,
    end: Annotated[str | None, _option("end", "all_finish|first_finish", "all_finish")] = None,
) -> None:
    """Race N players to M points in this terminal, with no server or account."""
    rules = _rules(
        players,
        target=target,
        dice=dice,
        sides=sides,
        bonus_face=bonus_face,
        penalty_face=penalty_face,
        penalty_streak=penalty_streak,
        max_rolls=max_rolls,
        finish=finish,
        end=end,
    )
    try:
        _race(rules, players, FairDice("terminal", secrets.token_bytes(SEED_BYTES)))
    except EOFError:
        sys.exit("Game abandoned: the input ended.")
    except KeyboardInterrupt:
        typer.echo("Game abandoned.", err=True)
        raise typer.Exit(130) from None


def _rules(players: int, **flags: int | str | None) -> RaceRules:
    options = {
        name: None if str(value).lower() in ("none", "null") else value
        for name, value in flags.items()
        if value is not None
    }
    try:
        rules = RaceRules.model_validate(options)
        rules.check_table(Table(players))
        return rules
    except ValidationError as error:
        first = error.errors()[0]
        name, message = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
    except InvalidRequest as refusal:
        name, message = "target", refusal.errors[0][1]
    hint = "M" if name == "target" else f"--{name.replace('_', '-')}"
    raise typer.BadParameter(message, param_hint=hint)


def _race(rules: RaceRules, players: int, dice: FairDice) -> None:
    console = Console(highlight=False, markup=False, soft_wrap=True)
    race: Position = Race.start(rules, dice.order(players))
    console.print(f"Players: {players}. Target: {rules.target} points.", style="bold")
    console.print(f"Order: {', '.join(map(numbered_name, race.turn_order))}")
    moves = 0
    while not race.is_over:
        [seat] = race.to_move
        console.print()
        while not _asked_to_roll(console, numbered_name(seat)):
            pass
        moves += 1
        _, race, effects = make_move(race, Move(moves, seat, TURN), dice)
        for effect in effects:
            console.print(narrate(*effect, numbered_name), style=_STYLES.get(effect.type))
        console.print(_standings(race))
    console.print()
    console.print(
        narrate("game_over", {"winner_seat": race.winner_seat}, numbered_name), style="bold"
    )


def _asked_to_roll(console: Console, name: str) -> bool:
    console.print(f"{name}, it's your turn (press 'r' to roll the dice)", style="bold cyan")
    if sys.stdin.isatty():
        # Someone who follows r with Enter should not be asked twice.
        while (typed := typer.getchar()).isspace():
            pass
    elif line := sys.stdin.buffer.readline():
        typed = line.decode("utf-8-sig", errors="replace")
    else:
        raise EOFError
    return typed.strip().lower() == "r"


def _standings(race: Position) -> TextTable:
    table = TextTable("Player", "Score", "Rank", "Completed", box=box.ROUNDED)
    table.columns[1].justify = table.columns[2].justify = "right"
    for seat, standing in race.ranked_seats():
        completed = {"finished": "yes", "out": "no (out)"}.get(standing.state, "no")
        table.add_row(numbered_name(seat), str(standing.score), str(standing.rank), completed)
    return table
