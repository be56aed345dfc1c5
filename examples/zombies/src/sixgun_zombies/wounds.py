"""The zombies' wound table. An add-on is asked before the damage provider, which handles other figures."""

from sixgun.core import KNOCKED_DOWN, Game, Harm, Hit, Severity, hookimpl

from .hordes import is_zombie
from .numbers import Options

RULE = "zombie-wounds"


@hookimpl
def resolve_cover(game: Game, hit: Hit) -> bool | None:
    """Keep the damage provider from settling a zombie's cover, which the wound table allows for."""
    return is_zombie(game, hit.target) or None


@hookimpl
def resolve_damage(game: Game, hit: Hit) -> Harm | None:
    if not is_zombie(game, hit.target):
        return None
    if hit.severity is not None:
        return Harm(hit, hit.severity, RULE)
    row = game.options(Options).wounds[game.d6("the zombie wound table", hit.target) - 1]
    if row.behind_cover and hit.cover.hard:
        return Harm(hit, Severity.NONE, RULE, words="the cover stops it")
    conditions = [KNOCKED_DOWN] if row.knocks_down else []
    return Harm(hit, row.severity, RULE, row.location, conditions=conditions, words=row.words)
