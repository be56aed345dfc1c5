"""Making one file's data say what it said with another's changes after it."""

from typing import Any

from sixgun.core import Catalog, normalise
from sixgun.core._internal import merge

from ..drafts import Data


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def name_of(entry: object) -> str:
    """Return the normalised name of an entry, or "" if it has none."""
    return normalise(str(entry.get("name", ""))) if isinstance(entry, dict) else ""


def laid_over(data: Data, changes: Data, catalog: Catalog) -> Data:
    """Return `data` with `changes`. Both are in the schema's spelling."""
    found, named = dict(data), set[str]()
    if "units" in changes:
        found.pop("scale", None)
    for key, value in changes.items():
        if normalise(key) in catalog.sections:
            found[key] = _with_entries(as_list(data.get(key)), value)
            named |= set(map(name_of, value))
        elif key not in ("with", "without"):
            found = merge(found, {key: value})

    def slot(name: object) -> object:
        plugin = catalog.plugins.get(normalise(str(name)))
        return (plugin and plugin.manifest.slot) or normalise(str(name))

    added, dropped = as_list(changes.get("with")), as_list(changes.get("without"))
    kept = [n for n in as_list(data.get("with")) if n in added or slot(n) not in map(slot, added)]
    lists = {
        "with": [name for name in _with_entries(kept, added) if name not in dropped],
        "without": _with_entries(
            [name for name in as_list(data.get("without")) if normalise(str(name)) not in (*added, *named)],
            dropped,
        ),
    }
    return {key: value for key, value in (found | lists).items() if value or key not in lists}


def _with_entries(old: list[Any], new: list[Any]) -> list[Any]:
    """Return a list with more entries. One takes the place of any that has its name."""
    by_name = {name_of(entry): entry for entry in new if name_of(entry)}
    found = [by_name.get(name_of(entry), entry) for entry in old]
    return [*found, *(entry for entry in new if entry not in found)]
