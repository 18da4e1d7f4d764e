"""The use cases of Dicehall. Nothing here knows of HTTP."""

from domain import former_paths  # noqa: F401
