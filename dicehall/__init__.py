"""The game kit: all that a game's file imports. The HTTP client is `dicehall.client`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicehall._exports import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """The kit loads on first use, so that importing the client imports none of the server."""
        if name == "__all__" or (name != "client" and not name.startswith("_")):
            kit = import_module("dicehall._exports")
            if name in ("__all__", *kit.__all__):
                # Kept, as a game looks these names up at every move.
                return globals().setdefault(name, getattr(kit, name))
        raise AttributeError(f"module 'dicehall' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list({*globals(), *__getattr__("__all__")})
