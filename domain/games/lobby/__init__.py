"""Opening games, and taking and giving up seats in them."""
