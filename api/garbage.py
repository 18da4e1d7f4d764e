"""Python's collector, which by default runs every few requests and walks every imported module."""

import atexit
import gc

_ALLOCATIONS_PER_COLLECTION = 50_000


def collect_less_often() -> None:
    """Call it before the imports, to start sooner, and after them, to leave them unwalked."""
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    # Python's last collection would take as long as a command's work.
    atexit.register(gc.freeze)
