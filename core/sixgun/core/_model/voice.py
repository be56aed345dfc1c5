"""Names, pronouns and distances, as narration words them."""

import string
from collections.abc import Callable, Mapping
from typing import Any

from .figures import Figure


class Voice(string.Formatter):
    """What an event narrates itself with. It remembers who was last spoken of, to say `He`."""

    def __init__(self, length: Callable[[float], str]) -> None:
        self._length = length
        self._subject: Figure | None = None

    def focus(self, figure: Figure) -> str:
        """Its name. The next `He` is this figure."""
        self._subject = figure
        return figure.name

    def subject(self, figure: Figure) -> str:
        """Its name or a pronoun, to begin a sentence with."""
        return _pronouns(figure)[0] if figure is self._subject else self.focus(figure)

    def possessive(self, figure: Figure) -> str:
        return _pronouns(figure)[2]

    def length(self, inches: float) -> str:
        return self._length(inches)

    def fill(self, template: str, figure: Figure | None, values: Mapping[str, object]) -> str:
        """See `Game.say`."""
        words = dict(values)
        if figure:
            he, words["him"], words["his"] = _pronouns(figure)
            words.setdefault("he", he.lower())
            words["who"] = self.subject(figure) if "{who}" in template else ""
            words["name"] = self.focus(figure) if "{name}" in template else ""
        return self.vformat(template, (), words)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Internal."""
        return self.length(value) if format_spec == "length" else format(value, format_spec)


def _pronouns(figure: Figure) -> tuple[str, str, str]:
    if not figure.human:
        return ("It", "it", "its")
    return ("She", "her", "her") if "woman" in figure.tags else ("He", "him", "his")
