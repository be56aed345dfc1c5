"""Mettle: a failed Grit check shakes the figure instead of wounding it."""

from pathlib import Path

from sixgun.core import Figure, Game, Hit, Manifest, Option, Tone, View, Wakes, hookimpl
from sixgun.plugins.unit_rules.checks import DISORDERED, SHAKE_OFF

RULE = "UN-11"
METTLE = "mettle"

MANIFEST = Manifest(
    name="mettle",
    summary="A figure with Mettle is Disordered by a failed Grit check, instead of wounded.",
    needs=("checks", "grit"),
    wakes=Wakes(traits=(METTLE,)),
    data=Path(__file__).with_name("mettle.toml"),
    traits=(METTLE,),
)


@hookimpl
def gives_grit(game: Game, figure: Figure) -> bool | None:
    return figure.has(METTLE) or None


@hookimpl
def grit_failed(game: Game, hit: Hit) -> str | None:
    figure = hit.target
    if not figure.has(METTLE) or DISORDERED in figure.conditions:
        return None
    game.say("{it} hits {name}, but {his} mettle holds.", figure, rule=RULE, tone=Tone.SEQUEL, it=hit.called)
    game.impose(figure, DISORDERED, because=RULE)
    return RULE


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Shaking off Disordered lets Mettle stop another wound."""
    if option.name == SHAKE_OFF and option.value == DISORDERED and option.figure:
        return 0.3 if option.figure.has(METTLE) else None
    return None


__all__ = ["MANIFEST"]
