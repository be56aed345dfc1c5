"""Sixgun's two exceptions: `InputError` for a user's mistake, and `PluginFault` for a plugin's."""


class InputError(Exception):
    """Something that a user wrote is wrong.

    - `cause`: what is wrong.
    - `source`: the file or flag that has the mistake.
    - `place`: the path of keys to the mistake, such as `sides[1].name`.
    """

    def __init__(self, cause: str, source: str = "", place: str = "") -> None:
        super().__init__(cause, source, place)
        self.cause = cause
        self.source = source
        self.place = place

    def __str__(self) -> str:
        return ": ".join(part for part in (self.source, self.place, self.cause) if part)

    def under(self, place: str = "", source: str = "") -> "InputError":
        """Return this error with `place` put in front of its path of keys, and with `source` as its source.

        An error that already has a source is returned unchanged.
        """
        if self.source:
            return self
        dot = "." if place and self.place and not self.place.startswith("[") else ""
        return InputError(self.cause, source, f"{place}{dot}{self.place}")


class PluginFault(Exception):
    """A plugin is badly made, or raised an exception.

    - `plugin`: the plugin's name.
    - `cause`: what went wrong.
    - `seed`: the seed that repeats the game in which it went wrong, if there is one.
    """

    def __init__(self, plugin: str, cause: str, seed: int | None = None) -> None:
        super().__init__(plugin, cause, seed)
        self.plugin = plugin
        self.cause = cause
        self.seed = seed

    def __str__(self) -> str:
        again = "" if self.seed is None else f" (--seed {self.seed} repeats it)"
        return f"fault in plugin {self.plugin}: {self.cause}{again}"
