"""The rule that gives a figure with Mettle the Grit check, and turns a failure into Disordered."""

from sixgun.core import Figure, Game, Hit, Tone, hookimpl
from sixgun.plugins.unit_rules.checks import DISORDERED

RULE = "UN-11"
METTLE_TRAIT = "mettle"


@hookimpl
def gives_grit(game: Game, figure: Figure) -> bool | None:
    return figure.has(METTLE_TRAIT) or None


@hookimpl
def grit_failed(game: Game, hit: Hit) -> str | None:
    figure = hit.target
    if not figure.has(METTLE_TRAIT) or DISORDERED in figure.conditions:
        return None
    game.say("{it} hits {name}, but {his} mettle holds.", figure, rule=RULE, tone=Tone.SEQUEL, it=hit.called)
    game.impose(figure, DISORDERED, because=RULE)
    return RULE
