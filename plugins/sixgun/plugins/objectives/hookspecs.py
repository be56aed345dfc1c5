"""The hook by which a plugin adds kinds of objective."""

# mypy: disable-error-code="empty-body"
from collections.abc import Iterable

from sixgun.core import hookspec

from .definitions import Aim


@hookspec
def objective_kinds() -> Iterable[type[Aim]] | None:
    """Return subclasses of `Aim`. One of a scenario's `[[objectives]]` selects a subclass by its `key`."""
