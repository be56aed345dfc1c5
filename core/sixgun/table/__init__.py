"""Two implementations of the core's `Space`: one measures a map, and one asks a person at a real table."""

__all__: list[str] = []
