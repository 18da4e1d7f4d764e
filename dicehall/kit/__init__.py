"""The classes that an author extends, and what turns them into a kind for the engine."""
