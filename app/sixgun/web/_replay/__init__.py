"""The replay viewer, which steps through a recorded game."""
