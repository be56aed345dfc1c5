"""From names, files and flags to a checked `Setup`."""
