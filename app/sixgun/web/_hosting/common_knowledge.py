"""The narration that several sides all know, for a screen that they all see."""

from collections.abc import Iterator, Sequence

from sixgun.core import Line
from sixgun.core._internal import Entry


def known_to_all(log: Sequence[Entry], sides: Sequence[str]) -> Iterator[Entry]:
    """Yield the log's entries, the latest first, but only the lines that tell none of `sides` anything new.

    A veiled line is among them if the other sides read the line that it replaces, which says more.
    """
    veils: list[Line] = []
    for entry in reversed(log):
        if not isinstance(entry, Line):
            yield entry
        elif entry.veiled:
            veils.append(entry)
        else:
            for each in (entry, *veils):
                if all(entry.shown_to(side) or each.shown_to(side) for side in sides):
                    yield each
                    break
            veils.clear()
