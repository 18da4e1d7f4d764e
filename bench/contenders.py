"""The servers that are compared. Each is started once, and then takes rounds."""

import json
import shutil
import subprocess
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from bench.load import Sample
from bench.setup import Lab
from bench.workloads import Crowd
from tests.support.server import DICEHALL, Server, environment

RELEASE_COMMIT = "7342042"

_HERE = Path(__file__).parent


class Running(NamedTuple):
    server: Server
    # Given a workload and its seconds, this gets ready, and returns the part that is to be timed.
    prepare: Callable[[str, float], Callable[[], Sample]]


@contextmanager
def dicehall(lab: Lab, database: str, command: tuple[str, ...] = DICEHALL) -> Iterator[Running]:
    with lab.site(database, command) as site:
        crowd, server = Crowd(site, lab.plan.clients), site.server
        yield Running(server, lambda workload, seconds: crowd.round(workload, server.port, seconds))


def install_release(folder: Path) -> tuple[str, ...]:
    """On this Python, with the libraries that it pinned. Returns its command."""
    archive, source, python = folder / "source.zip", folder / "source", folder / "venv/bin/python"
    subprocess.run(["git", "archive", "-o", archive, RELEASE_COMMIT], cwd=_HERE.parent, check=True)
    shutil.unpack_archive(archive, source)
    venv.create(folder / "venv", with_pip=True, symlinks=True)
    install = ["-m", "pip", "install", "-q", "-r", str(source / "requirements.txt"), str(source)]
    subprocess.run([python, "-I", *install], check=True, capture_output=True)
    # -I, so that no PYTHONPATH can put this commit's code in its place.
    return (str(python), "-I", "-m", "api")


@contextmanager
def boardgame_io(lab: Lab, database: str | None) -> Iterator[Running]:
    """With no `database`, it keeps its games in memory."""

    def prepare(workload: str, seconds: float) -> Callable[[], Sample]:
        script = ["node", str(_HERE / "boardgame/load.cjs"), server.url, workload]
        pipe = subprocess.PIPE
        driver = subprocess.Popen(
            [*script, str(lab.plan.clients), str(seconds)], stdin=pipe, stdout=pipe
        )
        assert driver.stdout is not None
        driver.stdout.readline()

        def run() -> Sample:
            try:
                output, _ = driver.communicate(b"go\n", timeout=seconds + 120)
            finally:
                driver.kill()
            return Sample(**json.loads(output))

        return run

    command = ["node", str(_HERE / "boardgame/server.cjs")]
    env = environment() | {"NODE_ENV": "production"}
    with lab.folder() as folder:
        env |= {"DATABASE_URL": lab.new_database(database, folder)} if database else {}
        with Server(command, folder, env) as server:
            yield Running(server, prepare)
