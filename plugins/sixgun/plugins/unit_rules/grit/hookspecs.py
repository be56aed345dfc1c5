"""The hooks that the grit plugin adds."""

from sixgun.core import Figure, Game, Hit, hookspec


@hookspec(firstresult=True)
def gives_grit(game: Game, figure: Figure) -> bool | None:
    """True gives a figure the Grit check. Otherwise return None, so that other plugins are asked."""


@hookspec(firstresult=True)
def grit_failed(game: Game, hit: Hit) -> str | None:
    """The target has failed its Grit check. To stop the hit all the same, return your rule's ID."""
