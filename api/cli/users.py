"""`dicehall users`: an operator's powers over accounts."""

import typer

app = typer.Typer(help="Find, add and moderate accounts.", no_args_is_help=True)
