"""Tournaments, their entrants and their matches."""
