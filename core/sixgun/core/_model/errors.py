"""The two ways in which Sixgun refuses to go on."""


class InputError(Exception):
    """Something that a user wrote is wrong: `source` is the file or flag, `place` the spot in it."""

    def __init__(self, cause: str, source: str = "", place: str = "") -> None:
        super().__init__(cause, source, place)
        self.cause = cause
        self.source = source
        self.place = place

    def __str__(self) -> str:
        return ": ".join(part for part in (self.source, self.place, self.cause) if part)

    def under(self, place: str = "", source: str = "") -> "InputError":
        """The same error, seen from one level farther out."""
        if self.source:
            return self
        dot = "." if place and self.place and not self.place.startswith("[") else ""
        return InputError(self.cause, source, f"{place}{dot}{self.place}")


class PluginFault(Exception):
    """A plugin is badly made, or raised. `seed` repeats the game in which it did."""

    def __init__(self, plugin: str, cause: str, seed: int | None = None) -> None:
        super().__init__(plugin, cause, seed)
        self.plugin = plugin
        self.cause = cause
        self.seed = seed

    def __str__(self) -> str:
        again = "" if self.seed is None else f" (--seed {self.seed} repeats it)"
        return f"fault in plugin {self.plugin}: {self.cause}{again}"
