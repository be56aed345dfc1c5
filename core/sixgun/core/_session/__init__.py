"""A game's log, by which it waits for a person, is undone and is resumed."""
