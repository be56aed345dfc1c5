"""Variants, scenarios, packs, rosters, campaigns and game records, read and written."""

__all__: list[str] = []
