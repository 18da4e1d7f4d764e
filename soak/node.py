"""`dicehall`, with workers that fork from a process that has imported the app.

A new interpreter takes seconds, which would be most of the time between two kills.
"""

import multiprocessing

from uvicorn import _subprocess

from api.cli.main import cli

if __name__ == "__main__":
    multiprocessing.set_forkserver_preload(["api.cli.main", "api.cli.server", "api.app"])
    _subprocess.spawn = multiprocessing.get_context("forkserver")  # type: ignore[assignment]
    cli()
