"""Many games between bots, and their totals."""
