"""The kinds of game that a site offers."""
