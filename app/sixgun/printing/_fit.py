"""Choosing a size of type. A page runs no script, so text is measured here, by the widest likely face."""

import math
import unicodedata

from attrs import frozen

LEADING = 1.2
TEXT, DISPLAY = 0.94, 1.14
"""How wide the two faces run, against the widths below."""

_SMALLEST = 5.0
_WIDTHS = {
    letter: width
    for letters, width in (
        (" .,:;'!|ijlI", 0.35),
        ('frt()[]-/"J', 0.45),
        ("abcdeghknopqsuvxyz", 0.62),
        ("0123456789", 0.64),
        ("mw%&", 0.96),
        ("MW@", 1.05),
    )
    for letter in letters
}


@frozen
class Fitted:
    text: str
    size: float
    """In points."""
    cut: bool = False


def fit(text: str, width: float, height: float, largest: float, face: float = TEXT) -> Fitted:
    """The largest type at which it fits a box, in points. Text too long for any ends in an ellipsis."""
    longest = face * max(map(ems, text.split()), default=0.0)
    size = largest
    while size >= _SMALLEST:
        whole_words = longest * size <= width or size <= 0.5 * largest or size <= _SMALLEST + 1
        if whole_words and lines(text, width / size / face) * size * LEADING <= height:
            return Fitted(text, size)
        size -= 0.25
    kept = text[:5_000]
    while kept and lines(f"{kept}\u2026", width / _SMALLEST / face) * _SMALLEST * LEADING > height:
        kept = kept[: len(kept) * 19 // 20]
    return Fitted(f"{kept}\u2026", _SMALLEST, cut=True)


def lines(text: str, room: float) -> int:
    """How many it takes, where a line is `room` ems long."""
    count = 0
    for paragraph in text.splitlines():
        used = math.inf
        for word in map(ems, paragraph.split()):
            if used + _WIDTHS[" "] + word <= room:
                used += _WIDTHS[" "] + word
            else:
                taken = 1 if word <= room else math.ceil(word / max(1.0, room - 1))
                count, used = count + taken, word
    return count


def ems(text: str) -> float:
    return math.fsum(_WIDTHS.get(letter) or _unlisted(letter) for letter in text)


def _unlisted(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0.0
    if letter.isascii():
        return 0.84
    return 0.7 if letter.islower() else 1.05 if letter.isupper() else 1.3
