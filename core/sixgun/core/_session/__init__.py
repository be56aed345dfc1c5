"""A game's log, which lets the game wait for a person, be undone and be resumed."""
