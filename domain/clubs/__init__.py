"""Clubs: groups with their own lobby, boards and tournaments."""
