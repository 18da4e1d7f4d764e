"""Pure rules: no database, clock or randomness."""
