"""Install Dicehall into a clean venv beside a game's own package, and play from another folder.

Usage: python -m tests.contract.check_install WHEEL_OR_GIT_URL
"""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from domain.kinds import catalog
from tests.kit.table import play_to_the_end
from tests.support.client import THREE_DICE, connect, ok, play_out, race, register
from tests.support.server import Server, environment

ROOT = Path(__file__).parents[2]
GAME = ROOT / "examples" / "shut_the_box.py"
PAGES = (
    "/",
    "/static/web/main.js",
    "/client.js",
    "/elements.js",
    "/docs",
    "/static/swagger/swagger-ui.css",
)
KINDS = ["three_dice", "race", "liars_dice", "pig", "shut_the_box", "yacht"]
GAME_PACKAGE = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "my-package"
version = "1"

[project.entry-points."dicehall.games"]
shut_the_box = "my_package.box:ShutTheBox"
"""


def write_game_package(folder):
    (folder / "my_package").mkdir(parents=True)
    (folder / "my_package" / "__init__.py").touch()
    shutil.copy(GAME, folder / "my_package" / "box.py")
    (folder / "pyproject.toml").write_text(GAME_PACKAGE)
    return folder


async def play(server):
    # A Player checks each move's reply against the kinds of this process.
    catalog.install(["race", str(GAME)])
    async with connect(server) as http:
        for page in PAGES:
            assert (await http.get(page)).status_code == 200, page
        ada = await register(http, "ada")
        ok(await ada.post("/v1/odds", THREE_DICE))
        assert [each["kind"] for each in await ada.every("/v1/rulesets")] == KINDS
        raced = await play_out(await ada.create(race()), ada)
        shut = await play_to_the_end(await ada.create({"kind": "shut_the_box"}), ada)
        return [await ada.verified_record(raced), ok(await ada.look(shut, "/record"))]


def check(source, folder):
    env = {name: value for name, value in environment().items() if name != "PYTHONPATH"}
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / "bin"

    def run(program, *arguments, stdin=None):
        command = [programs / program, *arguments]
        subprocess.run(command, input=stdin, text=True, cwd=folder, env=env, check=True)

    game = write_game_package(folder / "game")
    install = [programs / "pip", "install", "-qq", "-c", ROOT / "requirements.txt", source, game]
    subprocess.run([*install, ROOT / "clients" / "python"], env=env, check=True)
    run("dicehall", "check", "shut_the_box")
    run("python", "-c", "import dicehall.client, dicehall_client")
    with Server([str(programs / "dicehall"), "serve"], folder, env) as server:
        records = asyncio.run(play(server))
    for record in records:
        run("dicehall", "verify", "-", stdin=json.dumps(record))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(sys.argv[1], Path(scratch))
