"""Clubs, their members and their keys."""
