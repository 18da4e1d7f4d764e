"""Install Dicehall into a clean venv and play a whole game from another folder.

Usage: python -m tests.contract.check_install WHEEL_OR_GIT_URL
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from tests.support.client import THREE_DICE, connect, ok, play_out, race, register
from tests.support.server import Server, environment

PINS = Path(__file__).parents[2] / "requirements.txt"


async def play(server):
    async with connect(server) as http:
        for page in ("/", "/static/web/main.js", "/docs", "/static/swagger/swagger-ui.css"):
            assert (await http.get(page)).status_code == 200, page
        ada = await register(http, "ada")
        ok(await ada.post("/v1/odds", THREE_DICE))
        return await ada.verified_record(await play_out(await ada.create(race()), ada))


def check(source, folder):
    env = {name: value for name, value in environment().items() if name != "PYTHONPATH"}
    venv.create(folder / "venv", with_pip=True)
    pip, dicehall = (str(folder / "venv" / "bin" / name) for name in ("pip", "dicehall"))
    subprocess.run([pip, "install", "-q", "-c", PINS, source], env=env, check=True)
    with Server([dicehall, "serve"], folder, env) as server:
        record = json.dumps(asyncio.run(play(server)))
    subprocess.run(
        [dicehall, "verify", "-"], input=record, text=True, cwd=folder, env=env, check=True
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(sys.argv[1], Path(scratch))
