"""Servers that start in a quarter of the time, as copies of a process that has done the imports."""

import atexit
import multiprocessing
import os
import sys
from subprocess import TimeoutExpired

from api.cli.main import cli
from tests.support.server import DICEHALL, Server

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "api.app",
        "api.cli.server",
        "domain.storage.postgres.database",
        "domain.storage.sqlite.database",
        # Each copy imports the main module again, and this one.
        "pytest",
        __name__,
    ]
)


def _run_command(arguments, folder, env, log):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    with log.open("ab") as file:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(file.fileno(), stream.fileno())
    sys.argv = ["dicehall", *arguments]
    try:
        cli()
    finally:
        # multiprocessing would end the process without them.
        atexit._run_exitfuncs()


class _Fork(_FORKS.Process):
    """With the names that `subprocess.Popen` has for these."""

    def poll(self):
        return self.exitcode

    def wait(self, timeout=None):
        self.join(timeout)
        if self.exitcode is None:
            raise TimeoutExpired("dicehall serve", timeout)
        return self.exitcode


class ForkedServer(Server):
    """`dicehall serve` in a process of its own. With `--workers` or `--reload`, use a `Server`."""

    def launch(self):
        arguments = self._command[len(DICEHALL) :]
        self.process = _Fork(
            target=_run_command, args=(arguments, self._folder, self._env, self.log), daemon=True
        )
        self.process.start()
