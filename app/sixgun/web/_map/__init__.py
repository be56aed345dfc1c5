"""Playing a game on a map in the browser."""
