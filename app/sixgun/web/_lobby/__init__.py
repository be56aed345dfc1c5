"""The lobby page, where a user chooses a scenario and rules, and starts a game."""
