"""The narration that several sides all know, for a screen that they all see."""

from collections.abc import Iterator, Sequence

from sixgun.api._internal import replaces_a_line
from sixgun.core import Line
from sixgun.core._internal import Entry


def known_to_all(log: Sequence[Entry], sides: Sequence[str]) -> Iterator[Entry]:
    """Yield the log's entries, the latest first, but only the lines that tell none of `sides` anything new.

    A veiled line is among them if the other sides read the line that it replaces, which says more.
    """
    veils: list[Line] = []
    for index in reversed(range(len(log))):
        if not isinstance(entry := log[index], Line):
            yield entry
        elif entry.veiled and not replaces_a_line(log, index):
            yield from [entry] * (bool(sides) and all(map(entry.shown_to, sides)))
        elif entry.veiled:
            veils.append(entry)
        else:
            for each in (entry, *veils):
                if all(entry.shown_to(side) or each.shown_to(side) for side in sides):
                    yield each
                    break
            veils.clear()
