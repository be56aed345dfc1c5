"""The loop that calls the hooks: the game, its turns, attacks, rolls and moves, and views of it."""
