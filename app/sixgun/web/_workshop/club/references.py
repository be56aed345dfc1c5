"""Finding and changing the places where a scenario or a variant names another file."""

from collections.abc import Callable
from typing import Any

from sixgun.core import normalise

Change = Callable[[str], str | None]
"""Takes a reference as it is written, and returns what to write; or None, to take it out."""


def with_references(
    data: dict[str, Any], variant: Change, roster: Change, portrait: Change
) -> dict[str, Any]:
    """Return a file's data with each reference changed.

    Rosters and portraits are looked for at any depth, so that a mistake in the keys above hides none.
    """

    def changed(value: Any, changes: dict[str, Change], change: Change | None = None) -> Any:
        if isinstance(value, str):
            return change(value) if change and value else value
        if isinstance(value, list):
            return [new for item in value if (new := changed(item, changes, change)) is not None]
        if isinstance(value, dict):
            items = ((k, changed(v, anywhere, changes.get(normalise(k)))) for k, v in value.items())
            return {key: new for key, new in items if new is not None}
        return value

    anywhere = {"roster": roster, "portrait": portrait}
    return dict(changed(data, anywhere | {"variant": variant, "extends": variant}))
