"""Worker processes, for pure functions of a kind that may be slow or faulty."""
