"""Mixed play under random kills, then an audit of everything that players were told."""
