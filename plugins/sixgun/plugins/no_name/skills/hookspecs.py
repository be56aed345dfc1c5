"""The hook that the skills plugin adds."""

from collections.abc import Sequence

from sixgun.core import Figure, Game, hookspec


@hookspec(firstresult=True)
def skill_list(game: Game, figure: Figure, common: Sequence[str]) -> Sequence[str] | None:
    """The skills on which a figure rolls, in place of the `common` list. None leaves it that list."""
