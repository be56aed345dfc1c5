"""The hook by which a plugin adds kinds of objective."""

# mypy: disable-error-code="empty-body"
from collections.abc import Iterable

from sixgun.core import hookspec

from .definitions import Aim


@hookspec
def objective_kinds() -> Iterable[type[Aim]] | None:
    """Subclasses of `Aim`. Each is asked for by its `key` in one of a scenario's `[[objectives]]`."""
