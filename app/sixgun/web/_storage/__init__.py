"""The server's folder: its games, and the files that the page may offer."""
