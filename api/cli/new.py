"""`dicehall new`: a small game and its tests, to start from."""

import keyword
import re
import sys
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated

import typer
from pydantic.alias_generators import to_pascal, to_snake

from dicehall.engine.errors import SetupError
from dicehall.kit.loading import as_kind_name
from domain.kinds import catalog

_NEXT = """\
Wrote {name}.py and test_{name}.py. Next:
  dicehall play {name}.py
  pytest test_{name}.py
  dicehall check {name}.py
  dicehall simulate {name}.py
  dicehall train {name}.py
  dicehall serve --game {name}.py --reload"""


def new(name: Annotated[str, typer.Argument(metavar="NAME", help="Such as my_game.")]) -> None:
    """Write NAME.py, a small playable game, and test_NAME.py. It overwrites nothing."""
    name = _kind_from(name)
    templates = {Path(f"{name}.py"): _template("game"), Path(f"test_{name}.py"): _template("test")}
    for path in templates:
        if path.exists() or path.is_symlink():
            raise SetupError(f"{path} already exists, so nothing was written")
    _require_free(name)
    game = to_pascal(name)
    if keyword.iskeyword(game) or any(re.search(rf"\b{game}\b", t) for t in templates.values()):
        game += "Game"
    for path, template in templates.items():
        try:
            with path.open("x", encoding="utf-8") as file:
                file.write(Template(template).substitute(name=name, game=game))
        except OSError as error:
            raise SetupError(f"cannot write {path}: {error.strerror}") from None
    typer.echo(_NEXT.format(name=name))


def _template(name: str) -> str:
    return (files("api.cli") / "starter" / f"{name}.txt").read_text(encoding="utf-8")


def _kind_from(typed: str) -> str:
    """`My game`, `MyGame` and `my-game.py` are all `my_game`."""
    bare = typed.strip().removesuffix(".py")
    name = as_kind_name(to_snake(bare) if bare.isalpha() else bare)
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,31}", name):
        cause = "must start with a letter, and be up to 32 of a-z, 0-9 and _"
        raise typer.BadParameter(cause, param_hint="NAME")
    return name


def _require_free(name: str) -> None:
    if name in (*catalog.installed_names(), "any") or name.endswith("_league"):
        raise typer.BadParameter(f"{name} is taken by Dicehall", param_hint="NAME")
    # Its test imports it by name, and it would hide a module from everything run beside it.
    module = find_spec(name)
    if keyword.iskeyword(name) or name in sys.stdlib_module_names or (module and module.origin):
        raise typer.BadParameter(f"{name} is taken by Python or a package", param_hint="NAME")
