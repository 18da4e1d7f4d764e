"""A progress bar on standard error, which leaves the result alone on standard output."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """Yields what to call with the share done. A log or a pipe gets a line now and then."""
    console = Console(stderr=True, highlight=False)
    said = time.monotonic()
    hidden = not console.is_interactive
    with Progress(console=console, transient=True, disable=hidden, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=1)

        def show(share: float) -> None:
            nonlocal said
            bar.update(task, completed=share)
            if hidden and time.monotonic() - said > _SECONDS_BETWEEN_LINES:
                said = time.monotonic()
                console.print(f"{label}: {share:.0%}")

        yield show
