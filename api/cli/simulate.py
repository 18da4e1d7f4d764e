"""`dicehall simulate`: is a game fair, how long is it, and which bot is better?"""

import json
import sys
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from api.cli.arguments import PlayersOption, RuleOptions, load_game, rules_for, use_trained_files
from api.cli.progress import progress
from dicehall.engine.errors import SetupError
from domain.kinds import simulation
from domain.runtime.cores import usable_cores

_JSON_FIELDS = ("games", "wins_by_order", "wins_by_bot", "mean_score_by_bot", "mean_moves")
_MOST_BARS, _LONGEST_BAR = 12, 40
_BOT_HELP = "easy, normal, best, random or FILE.py:FUNCTION; once for each seat, or once for all."


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A file, or an installed kind.")],
    games: Annotated[int, typer.Option(min=1, max=10**7, help="How many to play.")] = 1000,
    players: PlayersOption = None,
    rule: RuleOptions = None,
    bot: Annotated[list[str] | None, typer.Option(help=f"{_BOT_HELP}  [default: normal]")] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same result.")] = 0,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each game's record there.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes.  [default: one for each core]")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print only the figures.")] = False,
) -> None:
    """Play bots against bots, and report wins, length and scores."""
    # What a game or a bot prints must not get into the result.
    with redirect_stdout(sys.stderr):
        kind, bots = load_game(game), bot or ["normal"]
        use_trained_files(kind)
        players = players or (len(bots) if bots[1:] else kind.default_players)
        rules = rules_for(kind, players, rule).model_dump(mode="json")
        if len(bots) not in (1, players):
            cause = f"give it once, or once for each of the {players} seats"
            raise typer.BadParameter(cause, param_hint="--bot")
        try:
            for name in bots:
                simulation.bot_named(name, kind)
        except SetupError as error:
            raise typer.BadParameter(str(error), param_hint="--bot") from None
        if records:
            _prepare(records, f"{kind.name}-{seed}-*.json")
        plan = simulation.Plan(game, rules, bots * (players // len(bots)), seed, records)
        try:
            with progress("Playing") as show:
                results = simulation.simulate(
                    plan, games, workers or usable_cores(), lambda done: show(done / games)
                )
        except simulation.GameFailed as failure:
            sys.exit(f"dicehall: {failure}")
    if as_json:
        typer.echo(json.dumps({name: getattr(results, name) for name in _JSON_FIELDS}))
    else:
        _report(kind.title, list(plan.bots), results)


def _prepare(folder: Path, names: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = f"cannot make the folder {folder}: {error.strerror}"
        raise typer.BadParameter(cause, param_hint="--records") from None
    if any(folder.glob(names)):
        cause = f"{folder} already has records of this game and seed; choose another folder or seed"
        raise typer.BadParameter(cause, param_hint="--records")


def _report(title: str, bots: list[str], results: simulation.Results) -> None:
    def wins(share: float) -> list[str]:
        low, high = results.interval(share)
        return [f"{share:.1%}", f"{low:.1%} to {high:.1%}"]

    console = Console(highlight=False, markup=False, emoji=False)
    console.print(f"{title}. Games: {results.games:,}. Players: {results.players}.", style="bold")
    shortest, longest = min(results.lengths), max(results.lengths)
    console.print(f"Length: {results.mean_moves:,.1f} moves, from {shortest:,} to {longest:,}.")
    by_order = Table("Turn order", "Wins", "95% interval", box=box.ROUNDED)
    for place, share in enumerate(results.wins_by_order, 1):
        by_order.add_row(str(place), *wins(share))
    by_bot = Table("Bot", "Wins", "95% interval", "Mean score", box=box.ROUNDED)
    scores = zip(results.mean_score_by_bot, results.score_margin_by_bot, strict=True)
    for name, share, (score, margin) in zip(bots, results.wins_by_bot, scores, strict=True):
        by_bot.add_row(name, *wins(share), f"{score:,.1f} ± {margin:,.1f}")
    console.print(by_order, by_bot, _histogram(results.scores))


def _histogram(scores: Counter[int]) -> Table:
    lowest, highest = min(scores), max(scores)
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    width = next(each for each in widths if highest // each - lowest // each < _MOST_BARS)
    bins: Counter[int] = Counter()
    for score, count in scores.items():
        bins[score // width * width] += count
    table = Table("Score", "Share", "", box=box.ROUNDED)
    for low in range(min(bins), max(bins) + 1, width):
        label = f"{low} to {low + width - 1}" if width > 1 else str(low)
        bar = "#" * round(_LONGEST_BAR * bins[low] / max(bins.values()))
        table.add_row(label, f"{bins[low] / scores.total():.1%}", bar)
    return table
