"""The `dicehall` command."""
