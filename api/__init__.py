"""Everything that faces a user: HTTP, the command line and the web client."""

from domain import former_paths  # noqa: F401
