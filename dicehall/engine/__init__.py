"""What any kind of game is played by. It is pure: no database, clock or randomness."""
