"""Solving a game, or learning to play it, from its rules alone."""
