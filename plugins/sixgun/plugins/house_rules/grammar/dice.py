"""Parses dice such as `2d6` and `d100`, and bands of results such as `4-6`."""

import re
from typing import NamedTuple

from sixgun.core import MOST_DICE, InputError

_MOST_DIE_SIDES = 1_000
UNBOUNDED = range(10**6)
"""The totals of a roll that has no known highest result."""


class Dice(NamedTuple):
    """A `number` of dice that each have `sides` sides, and whose faces are added up."""

    number: int
    sides: int

    @classmethod
    def read(cls, text: str) -> "Dice":
        found = re.fullmatch(r"(?:(\d{0,4})\s*d)?\s*(\d{1,5}|%)", text.strip().lower())
        if not found:
            raise InputError(f"expected dice such as 'd6' or '2d10', found {text[:40]!r}", place="die")
        dice = cls(int(found[1] or 1), 100 if found[2] == "%" else int(found[2]))
        if not (1 <= dice.number <= MOST_DICE and 2 <= dice.sides <= _MOST_DIE_SIDES):
            raise InputError(f"expected 1 to {MOST_DICE} dice of 2 to {_MOST_DIE_SIDES:,} sides", place="die")
        return dice

    @property
    def totals(self) -> range:
        """Every total that the dice can roll."""
        return range(self.number, self.number * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else 'a '}d{self.sides}"


def read_band(value: object, totals: range) -> range:
    """Parse `4`, `"4-6"`, `"5+"` or `[4, 6]` into a range within `totals`. `00` means 100."""
    text = "-".join(map(str, value)) if isinstance(value, list) else str(value)
    found = re.fullmatch(r"(\d{1,6})\s*(?:(\+)|(?:-|\u2013|\u2014|to)\s*(\d{1,6}))?", text.strip())
    if not found:
        raise InputError(f"expected a number, or a band such as '4-6', found {text[:40]!r}")
    low, high = (100 if end == "00" else int(end) for end in (found[1], found[3] or found[1]))
    high = totals[-1] if found[2] else high
    if not (low <= high and low in totals and high in totals):
        raise InputError(f"{text} is not a band within {totals[0]} to {totals[-1]}")
    return range(low, high + 1)


def read_bands(value: object, totals: range, place: str) -> list[range]:
    """Parse one band, or a list in which each item is a separate band. An error is put under `place`."""
    try:
        return [read_band(each, totals) for each in (value if isinstance(value, list) and value else [value])]
    except InputError as error:
        raise error.under(place) from None


def band_text(numbers: range) -> str:
    """Return a band as text: `4`, `4-6` or `4+`."""
    if numbers[-1] == UNBOUNDED[-1]:
        return f"{numbers[0]}+"
    return f"{numbers[0]}-{numbers[-1]}" if len(numbers) > 1 else str(numbers[0])
