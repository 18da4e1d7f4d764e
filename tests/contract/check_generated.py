"""Generate a Python client from a running server's schema, and play with it.

Usage: python -m tests.contract.check_generated

The generator gets a venv of its own, as it needs an older Typer than ours.
"""

import os
import subprocess
import tempfile
import venv
from pathlib import Path

from tests.support.server import Server

GENERATOR = "openapi-python-client==0.29.1"
PLAYER = Path(__file__).with_name("generated_player.py")


def check(folder):
    venv.create(folder / "venv", with_pip=True)
    path = f"{folder / 'venv' / 'bin'}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "PYTHONPATH": str(folder)}

    def run(*command):
        return subprocess.check_output(command, cwd=folder, env=env, text=True)

    run("pip", "install", "-qq", GENERATOR)
    with Server.dicehall(folder) as server:
        schema = f"--url={server.url}/openapi.json"
        run("openapi-python-client", "generate", schema, "--meta=none", "--fail-on-warning")
        run("python", "-c", "from dicehall_client.models import *")
        rankings = run("python", PLAYER, server.url)
    assert rankings == "yacht [1]\nrace [1, 2]\nthree_dice [1]\n", rankings
    print("A generated client played three games.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(scratch))
