"""File descriptors, of which each connection takes one."""

import logging
import sys
from contextlib import suppress
from functools import cache

if sys.platform != "win32":
    import resource

log = logging.getLogger(__name__)

# The usual soft limit is only 1,024.
_WANTED = 65536
# For the database and the worker processes.
_KEPT_FREE = 64


def raise_limit() -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED if hard == resource.RLIM_INFINITY else min(hard, _WANTED)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def run_short(newest: int) -> bool:
    """The system gives out the lowest free number, so all below the newest are taken."""
    if sys.platform != "win32":
        limit, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 < limit <= newest + _KEPT_FREE:
            _warn_once(limit)
            return True
    return False


@cache
def _warn_once(limit: int) -> None:
    log.warning("Refusing connections near the limit of %s open files; raise `ulimit -n`", limit)
