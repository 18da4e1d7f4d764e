"""An author's tests: `Playtest`, and the random games of `check`."""
