"""Reading a game closely: its record, replay, odds, advice and review."""
