"""The hooks that the grit plugin adds."""

from sixgun.core import Figure, Game, Hit, hookspec


@hookspec(firstresult=True)
def gives_grit(game: Game, figure: Figure) -> bool | None:
    """Return True to give `figure` the Grit check. Otherwise return None, so that other plugins are asked."""


@hookspec(firstresult=True)
def grit_failed(game: Game, hit: Hit) -> str | None:
    """Called when the target of `hit` fails its Grit check. Return your rule's ID to stop the hit anyway."""
