"""A game's events: storing them, wording them, and who gets which form."""
