"""Everything that faces a user: HTTP, the command line and the web client."""
