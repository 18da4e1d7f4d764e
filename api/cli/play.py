"""`dicehall play`: the race, or any other game, in a terminal, on the server's own rules."""

import secrets
import sys
from collections.abc import Mapping
from typing import Annotated

import typer
from pydantic import ValidationError
from rich import box
from rich.console import Console
from rich.table import Table as TextTable

from api.cli.arguments import PlayersOption, RuleOptions, load_game, rules_for, use_trained_files
from api.cli.terminal import Terminal
from dicehall.engine.errors import InvalidRequest
from dicehall.engine.event_models import numbered_name
from dicehall.engine.fair_dice import SEED_BYTES, FairDice
from dicehall.engine.match import Match
from dicehall.engine.options import MAX_PLAYERS, Table
from dicehall.engine.position import TURN, Position
from dicehall.kit.faults import cause_of
from dicehall.kit.loading import class_of
from dicehall.skill.bots import BotLevel
from domain.classics.race.kind import RACE
from domain.classics.race.rules import RaceRules
from domain.games.log.narration import narrate

_STYLES = {"extra_roll": "green", "completed": "bold green", "penalty": "red", "out": "red"}


def _option(name: str, metavar: str, default: str) -> object:
    description = RaceRules.model_fields[name].description
    return typer.Option(metavar=metavar, help=f"{description}  [default: {default}]")


def play(
    game: Annotated[
        str, typer.Argument(metavar="GAME|N", help="A file or an installed kind; or racers.")
    ],
    target: Annotated[
        int | None, typer.Argument(metavar="[M]", help="Points needed to finish the race.")
    ] = None,
    players: PlayersOption = None,
    bots: Annotated[
        int | None, typer.Option(min=0, help="Seats for bots.  [default: all but yours]")
    ] = None,
    bot_level: Annotated[
        BotLevel | None, typer.Option(case_sensitive=False, help="[default: normal]")
    ] = None,
    rule: RuleOptions = None,
    dice: Annotated[int | None, _option("dice", "1-6", "1")] = None,
    sides: Annotated[int | None, _option("sides", "2-20", "6")] = None,
    bonus_face: Annotated[str | None, _option("bonus_face", "FACE|none", "the highest")] = None,
    penalty_face: Annotated[str | None, _option("penalty_face", "FACE|none", "1")] = None,
    penalty_streak: Annotated[int | None, _option("penalty_streak", "1-5", "2")] = None,
    max_rolls: Annotated[str | None, _option("max_rolls", "COUNT|none", "none")] = None,
    finish: Annotated[str | None, _option("finish", "at_least|exact", "at_least")] = None,
    end: Annotated[str | None, _option("end", "all_finish|first_finish", "all_finish")] = None,
) -> None:
    """Play GAME in this terminal, or race N players to M points, with no server or account."""
    for_game = {"players": players, "bots": bots, "bot_level": bot_level, "rule": rule}
    for_race = {
        "dice": dice,
        "sides": sides,
        "bonus_face": bonus_face,
        "penalty_face": penalty_face,
        "penalty_streak": penalty_streak,
        "max_rolls": max_rolls,
        "finish": finish,
        "end": end,
    }
    try:
        if target is None and not game.strip().isdigit():
            _refuse(for_race, "is for `play N M`; a GAME takes --rule NAME=VALUE")
            _play_game(game, players, bots, bot_level or "normal", rule)
        else:
            racers = _racers(game, target)
            _refuse(for_game, "is for `play GAME`, such as `play race`")
            _race(_rules(racers, target=target, **for_race), racers)
    except EOFError:
        sys.exit("Game abandoned: the input ended.")
    except KeyboardInterrupt:
        typer.echo("Game abandoned.", err=True)
        raise typer.Exit(130) from None


def _refuse(flags: Mapping[str, object], reason: str) -> None:
    for name, value in flags.items():
        if value is not None:
            raise typer.BadParameter(reason, param_hint=f"--{name.replace('_', '-')}")


def _play_game(
    game: str, players: int | None, bots: int | None, level: BotLevel, rule: list[str] | None
) -> None:
    kind = load_game(game)
    use_trained_files(kind)
    players = players or next((n for n in kind.player_counts if n > max(bots or 0, 1)), None)
    players = players or kind.max_players
    rules, bots = rules_for(kind, players, rule), players - 1 if bots is None else bots
    if bots > players:
        raise typer.BadParameter(f"there are only {players} seats", param_hint="--bots")
    if kind.has_secrets and players - bots > 1:
        cause = "must take every seat but yours, as this game has secrets"
        raise typer.BadParameter(cause, param_hint="--bots")
    try:
        Terminal(kind, rules, players, bots, level).run()
    except (EOFError, BrokenPipeError):
        raise
    except Exception as error:
        sys.exit(f"dicehall: {kind.name} failed: {cause_of(error, class_of(kind))}")


def _racers(typed: str, target: int | None) -> int:
    if not (typed.strip().isdecimal() and 1 <= int(typed) <= MAX_PLAYERS):
        cause = f"must be from 1 to {MAX_PLAYERS} players; a GAME takes --players, and no M"
        raise typer.BadParameter(cause, param_hint="N")
    if target is None:
        raise typer.BadParameter("the race needs a target, as in `play 3 20`", param_hint="M")
    return int(typed)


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


def _race(rules: RaceRules, players: int) -> None:
    console = Console(highlight=False, markup=False, soft_wrap=True)
    match = Match(RACE, rules, players, FairDice("terminal", secrets.token_bytes(SEED_BYTES)))
    console.print(f"Players: {players}. Target: {rules.target} points.", style="bold")
    console.print(f"Order: {', '.join(map(numbered_name, match.position.turn_order))}")
    while not match.position.is_over:
        [seat] = match.position.to_move
        console.print()
        while not _asked_to_roll(console, numbered_name(seat)):
            pass
        [played] = match.play(seat, TURN)
        for effect in played.effects:
            console.print(narrate(*effect, numbered_name), style=_STYLES.get(effect.type))
        console.print(_standings(match.position))
    console.print()
    ending = {"winner_seat": match.position.winner_seat}
    console.print(narrate("game_over", ending, numbered_name), style="bold")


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
