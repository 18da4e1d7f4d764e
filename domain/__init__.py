"""The use cases of Dicehall. Nothing here knows of HTTP."""
