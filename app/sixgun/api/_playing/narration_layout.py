"""Formats narration lines as indented plain text."""

from collections.abc import Callable, Iterable
from typing import Literal

from sixgun.core import Line, Tone

Working = Literal["none", "dice", "all"]
"""How much of the dice to show: "none", the "dice" summaries, or "all" dice with the rules' IDs."""

_TONES_LEFT_OUT = {"none": (Tone.DICE, Tone.DETAIL), "dice": (Tone.DETAIL,), "all": ()}
_INDENT = {Tone.OPENING: 0, Tone.HEADING: 0, Tone.DICE: 4, Tone.DETAIL: 4}
_JOINS_AFTER = {
    Tone.HEADING: (Tone.OPENING,),
    Tone.SEQUEL: (Tone.STORY, Tone.SEQUEL),
    Tone.VERDICT: (Tone.STORY, Tone.SEQUEL, Tone.DICE, Tone.DETAIL),
}
"""For each tone, the tones after which it continues the same line of text."""


class Page:
    """Formats narration one line at a time, and passes the text to `write`."""

    def __init__(self, write: Callable[[str], object], working: Working = "dice") -> None:
        self._write = write
        self._working = working
        self._open_tone: Tone | None = None
        self._nothing_written = True

    def add(self, line: Line) -> None:
        tone = line.tone
        if tone in _TONES_LEFT_OUT[self._working]:
            return
        text = f"{line.text} [{line.rule}]" if line.rule and self._working == "all" else line.text
        if self._open_tone in _JOINS_AFTER.get(tone, ()):
            self._write(f" {text}")
            self._open_tone = tone if tone is Tone.HEADING else self._open_tone
            return
        self.close()
        gap = "\n" if tone is Tone.OPENING and not self._nothing_written else ""
        self._write(f"{gap}{' ' * _INDENT.get(tone, 2)}{text}")
        self._open_tone, self._nothing_written = Tone.STORY if tone is Tone.VERDICT else tone, False

    def close(self) -> None:
        """End the line that is being written."""
        if self._open_tone:
            self._write("\n")
        self._open_tone = None


def narrate(lines: Iterable[Line], working: Working = "dice") -> str:
    """Return narration as plain text.

    Args:
        lines: The lines of narration, in order.
        working: How much of the dice to show. "none" shows only the story, "dice" adds the rolls, and "all"
            adds every detail and the ID of each rule.
    """
    parts: list[str] = []
    page = Page(parts.append, working)
    for line in lines:
        page.add(line)
    page.close()
    return "".join(parts)
