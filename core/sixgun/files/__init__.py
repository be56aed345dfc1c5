"""Reads and writes variants, scenarios, packs, rosters, campaigns and game records."""

__all__: list[str] = []
