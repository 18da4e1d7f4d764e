"""`dicehall stats`."""

from typing import Annotated

import typer
from pydantic_core import to_json

from api.cli import access
from domain.moderation.stats import of_site


def stats(
    as_json: Annotated[bool, typer.Option("--json", help="As GET /v1/admin/stats.")] = False,
) -> None:
    """Show the site's accounts, people online, games in play, and last 30 days, by kind too."""
    site = access.run(of_site)
    if as_json:
        typer.echo(to_json(site, indent=2))
        return
    typer.echo(f"Accounts: {site.accounts}\nOnline: {site.online}")
    typer.echo(f"Games in play: {site.games_in_play}\n\nDay (UTC)   Players    Games")
    for day in site.days:
        typer.echo(f"{day.date} {day.players:8} {day.games:8}")
    typer.echo(f"\n{'Kind':<24}    Games  Abandoned")
    for each in site.kinds:
        typer.echo(f"{each.kind:<24} {each.games:8} {each.abandoned_share:10.0%}")
    games = sum(each.games for each in site.kinds)
    typer.echo(f"{'All':<24} {games:8} {site.abandoned_share:10.0%}")
