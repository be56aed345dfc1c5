"""The narration that every side knows, for a screen that they all see."""

from collections.abc import Iterator, Sequence

from attrs import evolve

from sixgun.core import Line
from sixgun.core._internal import Entry


def known_to_all(log: Sequence[Entry], sides: Sequence[str]) -> Iterator[Line]:
    """Yield the lines that tell none of `sides` anything new, the latest first, each as a public line.

    A veiled line is among them if the other sides read the line that it replaces, which says more.
    """
    veils: list[Line] = []
    for line in (entry for entry in reversed(log) if isinstance(entry, Line)):
        if line.veiled:
            veils.append(line)
            continue
        for each in (line, *veils):
            if all(line.shown_to(side) or each.shown_to(side) for side in sides):
                yield evolve(each, seen_by=None, veiled=False)
                break
        veils.clear()
