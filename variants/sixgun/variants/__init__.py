"""Packs: variants and scenarios, data only."""
