"""The table: two answers to the kernel's `Space`, one from a map and one from a person."""

__all__: list[str] = []
