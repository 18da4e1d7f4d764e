"""A game that calls `sys.exit` has made a mistake like any other, and must not end the process."""

import inspect
from collections.abc import Callable, Iterator
from functools import wraps
from types import GeneratorType
from typing import Any

from dicehall.engine.errors import BrokenGame

# Where code is ours and not an author's. The shipped games are written as an author's are.
OWN_PACKAGES = ("dicehall.engine.", "dicehall.kit.")


def guard_methods(model: type, names: frozenset[str]) -> None:
    """Those of these that the author wrote, in this class or in one that it extends."""
    for name in names:
        found = inspect.getattr_static(model, name, None)
        method = found.__func__ if isinstance(found, classmethod | staticmethod) else found
        # A method that is guarded already has this module's globals.
        if inspect.isfunction(method) and not method.__globals__["__name__"].startswith(
            OWN_PACKAGES
        ):
            safe = guarded(method)
            setattr(model, name, safe if found is method else type(found)(safe))


def guarded(method: Callable[..., Any]) -> Callable[..., Any]:
    def mistake(error: SystemExit) -> BaseException:
        complaint = BrokenGame(f"{method.__name__} raised {error!r}")
        return complaint.with_traceback(error.__traceback__)

    def items_of(generator: Iterator[Any]) -> Iterator[Any]:
        try:
            yield from generator
        except SystemExit as error:
            raise mistake(error) from None

    @wraps(method)
    def call(*arguments: Any, **named: Any) -> Any:
        try:
            result = method(*arguments, **named)
        except SystemExit as error:
            raise mistake(error) from None
        return items_of(result) if type(result) is GeneratorType else result

    return call
