"""Following games and players as they change."""
