"""Real server processes on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import httpx
import psutil

DICEHALL = (sys.executable, "-m", "api")
METRICS_TOKEN = "the-token-of-a-test-servers-metrics"


def free_port() -> int:
    """A port that the system gives nobody else for a minute, while a server starts on it."""
    with (
        socket.create_server(("127.0.0.1", 0)) as probe,
        socket.create_connection(probe.getsockname()),
    ):
        # The end that closes first lingers on its port, which only a bind by number can share.
        probe.accept()[0].close()
        return int(probe.getsockname()[1])


def environment(**settings: str) -> dict[str, str]:
    """Ours, without the developer's own Dicehall settings."""
    inherited = {
        key: value
        for key, value in os.environ.items()
        if "DICEHALL_" not in key and key not in ("DATABASE_URL", "PORT")
    }
    return inherited | {f"DICEHALL_{name.upper()}": value for name, value in settings.items()}


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    give_up = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {seconds} s")
        time.sleep(0.05)


class Server:
    """Runs `command` with `--port`. It keeps its port and its log across restarts."""

    def __init__(self, command: Sequence[str], folder: Path, env: Mapping[str, str]) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self._command = [*command, "--port", str(self.port)]
        self._folder, self._env = folder, env

    @classmethod
    def dicehall(cls, folder: Path, *flags: str, **settings: str) -> Self:
        env = environment(**{"rate_limits": "off", "metrics_token": METRICS_TOKEN, **settings})
        return cls([*DICEHALL, "serve", *flags], folder, env)

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self._folder, env=self._env, stdout=log, stderr=log
            )

    def run(self, *arguments: str) -> None:
        """A `dicehall` command beside it, with its settings."""
        command = [*DICEHALL, *arguments]
        subprocess.run(command, cwd=self._folder, env=self._env, check=True, capture_output=True)

    def answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"the server exited:\n{self.log.read_text()}")
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", verify=False).status_code < 500
        return False

    def start(self) -> Self:
        self.launch()
        try:
            wait_until(self.answers)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self) -> int:
        self.process.terminate()
        return self.process.wait(30)

    def kill(self) -> None:
        if self.process.poll() is None:
            for process in self._family():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def megabytes(self) -> float:
        """Resident memory, with that of its child processes."""
        return sum(int(process.memory_info().rss) for process in self._family()) / 1e6

    def workers(self) -> list[psutil.Process]:
        """The live processes that `--workers` has started."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                found += [child] if "--multiprocessing-fork" in child.cmdline() else []
        return found

    def _family(self) -> list[psutil.Process]:
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()
