"""race: players roll in turn towards a target."""
