"""Playing well, and judging play: bots, advice and reviews."""
