"""The files that `dicehall train` saves, and playing by them."""
