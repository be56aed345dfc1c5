"""`Voice`, which words the names, pronouns and distances in narration."""

import string
from collections.abc import Callable, Mapping
from typing import Any

from .figures import Figure


class Voice(string.Formatter):
    """The helper that `Event.narrate` gets. It remembers the last figure named, so that it can say `He`.

    `length` formats a distance that is given in inches.
    """

    def __init__(self, length: Callable[[float], str]) -> None:
        self._length = length
        self._subject: Figure | None = None

    def focus(self, figure: Figure) -> str:
        """Return the figure's name, and make it the figure that the next `He` refers to."""
        self._subject = figure
        return figure.name

    def subject(self, figure: Figure) -> str:
        """Return a sentence's subject: a pronoun if the figure was the last one named, else its name."""
        return _pronouns(figure)[0] if figure is self._subject else self.focus(figure)

    def possessive(self, figure: Figure) -> str:
        """Return `his`, `her` or `its` for the figure."""
        return _pronouns(figure)[2]

    def length(self, inches: float) -> str:
        """Format a distance, given in inches, in the players' units."""
        return self._length(inches)

    def fill(self, template: str, figure: Figure | None, values: Mapping[str, object]) -> str:
        """Return `template` with the words for `figure` and with `values` filled in; see `Game.say`."""
        words = dict(values)
        if figure:
            he, words["him"], words["his"] = _pronouns(figure)
            words.setdefault("he", he.lower())
            words["who"] = self.subject(figure) if "{who}" in template else ""
            words["name"] = self.focus(figure) if "{name}" in template else ""
        return self.vformat(template, (), words)

    def format_field(self, value: Any, format_spec: str) -> str:
        """Internal. Add the `length` format to those of `string.Formatter`."""
        return self.length(value) if format_spec == "length" else format(value, format_spec)


def _pronouns(figure: Figure) -> tuple[str, str, str]:
    """Return a figure's subject, object and possessive pronouns, such as `He`, `him` and `his`."""
    if not figure.human:
        return ("It", "it", "its")
    return ("She", "her", "her") if "woman" in figure.tags else ("He", "him", "his")
