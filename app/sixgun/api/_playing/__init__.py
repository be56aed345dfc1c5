"""One game: playing it, ruling on it, and reading its record."""
