"""Writes figures as the text of a CSV roster."""

import re
from collections.abc import Iterable

from sixgun.core import (
    SideSpec,
    normalise,
    title,
)
from sixgun.core._internal import unstructure

from ._roster_columns import CORE_COLUMNS
from ._spreadsheets import csv_text


def roster_text(sides: Iterable[SideSpec]) -> str:
    """Return CSV that reads back as the same figures, with cells escaped so that none is a formula."""
    rows = [
        {"side": side.name, "class": figure.class_, "hand": figure.hand} | unstructure(figure)
        for side in sides
        for figure in side.figures
    ]
    keys = list(
        dict.fromkeys([*CORE_COLUMNS[:5], *(key for key in CORE_COLUMNS for row in rows if key in row)])
    )
    keys += sorted({key for row in rows for key in row}.difference(keys))
    headings = ["Skills" if key == "traits" else title(normalise(key)) for key in keys]
    return csv_text([headings, *([_cell_text(row.get(key, "")) for key in keys] for row in rows)])


def _cell_text(value: object) -> str:
    if isinstance(value, list | tuple):
        items = map(str, value)
        return ", ".join('"{}"'.format(i.replace('"', '""')) if re.search('[,;"]', i) else i for i in items)
    return ("no", "yes")[value] if isinstance(value, bool) else str(value)
