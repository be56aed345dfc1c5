"""Estimates the width of text and chooses type sizes, since printed pages run no script to do so."""

import math
import unicodedata

from attrs import frozen

_LINE_HEIGHT_EMS = 1.2
TEXT, DISPLAY = 0.94, 1.14
"""Factors by which `width_in_ems` is multiplied for body text and for headings. Both err on the wide side."""

_SMALLEST_TYPE_POINTS = 5.0
_EMS_BY_CHARACTER = {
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
    """Text with the type size at which it fits. `cut` says whether the text had to be shortened."""

    text: str
    size: float
    """The type size, in points."""
    cut: bool = False


def fit_text(text: str, width: float, height: float, largest: float, face: float = TEXT) -> Fitted:
    """Return `text` at the largest size, up to `largest`, that fits a box. All sizes are in points.

    Text that does not fit at the smallest size is cut short with an ellipsis.
    """
    longest = face * max(map(width_in_ems, text.split()), default=0.0)
    size = largest
    while size >= _SMALLEST_TYPE_POINTS:
        whole_words = longest * size <= width or size <= 0.5 * largest or size <= _SMALLEST_TYPE_POINTS + 1
        if whole_words and count_lines(text, width / size / face) * size * _LINE_HEIGHT_EMS <= height:
            return Fitted(text, size)
        size -= 0.25
    kept = text[:5_000]
    while (
        kept
        and count_lines(f"{kept}\u2026", width / _SMALLEST_TYPE_POINTS / face)
        * _SMALLEST_TYPE_POINTS
        * _LINE_HEIGHT_EMS
        > height
    ):
        kept = kept[: len(kept) * 19 // 20]
    return Fitted(f"{kept}\u2026", _SMALLEST_TYPE_POINTS, cut=True)


def count_lines(text: str, room: float) -> int:
    """Return how many lines `text` wraps to, if a line is `room` ems long."""
    count = 0
    for paragraph in text.splitlines():
        used = math.inf
        for word in map(width_in_ems, paragraph.split()):
            if used + _EMS_BY_CHARACTER[" "] + word <= room:
                used += _EMS_BY_CHARACTER[" "] + word
            else:
                taken = 1 if word <= room else math.ceil(word / max(1.0, room - 1))
                count, used = count + taken, word
    return count


def width_in_ems(text: str) -> float:
    return math.fsum(_EMS_BY_CHARACTER.get(letter) or _unlisted_character_ems(letter) for letter in text)


def _unlisted_character_ems(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0.0
    if letter.isascii():
        return 0.84
    return 0.7 if letter.islower() else 1.05 if letter.isupper() else 1.3
