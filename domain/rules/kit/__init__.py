"""The game kit, which `dicehall` exports, and what makes a Kind of a game written with it."""
