"""Moves, whoever makes them, and the clocks and endings of games."""
