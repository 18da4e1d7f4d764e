"""What a game counts for, and counting it."""
