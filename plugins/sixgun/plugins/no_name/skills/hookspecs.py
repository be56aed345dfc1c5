"""The hook that the skills plugin adds."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, hookspec


@hookspec(firstresult=True)
def skill_list(game: Game, figure: Figure, common: Sequence[str]) -> Sequence[str] | None:
    """Return the skills that `figure` rolls among, or None to use `common`, which is the usual list."""
