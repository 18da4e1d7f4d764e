"""The two classic games. Their rules are pure, as the engine is."""
