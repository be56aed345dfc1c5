"""Playing a game on the map."""
