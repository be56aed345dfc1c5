"""The rules, grouped by game. Each plugin is found through the entry point group `sixgun`."""
