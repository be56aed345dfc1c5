"""Plays many games between bots, and totals the results."""
