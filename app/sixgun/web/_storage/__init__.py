"""The server's folder: its saved games, and the files that a page can choose from."""
