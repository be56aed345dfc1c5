"""Laying narration out as text."""

from collections.abc import Callable, Iterable
from typing import Literal

from sixgun.core import Line, Tone

Working = Literal["none", "dice", "all"]

_LEFT_OUT = {"none": (Tone.DICE, Tone.DETAIL), "dice": (Tone.DETAIL,), "all": ()}
_INDENT = {Tone.OPENING: 0, Tone.HEADING: 0, Tone.DICE: 4, Tone.DETAIL: 4}
_FOLLOWS = {
    Tone.HEADING: (Tone.OPENING,),
    Tone.SEQUEL: (Tone.STORY, Tone.SEQUEL),
    Tone.VERDICT: (Tone.STORY, Tone.SEQUEL, Tone.DICE, Tone.DETAIL),
}


class Page:
    """Writes lines as they come. `working` is how much to show: `all` adds every die, and the rules' IDs."""

    def __init__(self, write: Callable[[str], object], working: Working = "dice") -> None:
        self._write = write
        self._working = working
        self._open: Tone | None = None
        self._blank = True

    def add(self, line: Line) -> None:
        tone = line.tone
        if tone in _LEFT_OUT[self._working]:
            return
        text = f"{line.text} [{line.rule}]" if line.rule and self._working == "all" else line.text
        if self._open in _FOLLOWS.get(tone, ()):
            self._write(f" {text}")
            self._open = tone if tone is Tone.HEADING else self._open
            return
        self.close()
        gap = "\n" if tone is Tone.OPENING and not self._blank else ""
        self._write(f"{gap}{' ' * _INDENT.get(tone, 2)}{text}")
        self._open, self._blank = Tone.STORY if tone is Tone.VERDICT else tone, False

    def close(self) -> None:
        """End the line that is being written."""
        if self._open:
            self._write("\n")
        self._open = None


def narrate(lines: Iterable[Line], working: Working = "dice") -> str:
    parts: list[str] = []
    page = Page(parts.append, working)
    for line in lines:
        page.add(line)
    page.close()
    return "".join(parts)
