"""Grit: a figure that passes a check shrugs off a hit."""

from pathlib import Path

from attrs import field, fields, frozen, validators

from sixgun.core import Figure, Game, Hit, Manifest, Modifier, Roll, Stage, Tone, Wakes, hookimpl
from sixgun.plugins.unit_rules.checks import LETHAL, Attributes, check

from . import hookspecs

RULE = "UN-10"
GRIT = "grit"
"""The trait, and the name of the check's roll."""


@frozen
class Options:
    """The `[options]` of grit.toml."""

    everyone: bool
    """Whether every person makes Grit checks, with or without the trait."""
    piercing: int = field(validator=[validators.ge(0), validators.le(10)])
    """The penalty to a Grit check against a bullet or a blade, on top of the hit's power."""


@frozen
class Keys:
    """The figure key `grit`, which gives a figure the Grit check with a score of its own."""

    grit: int | None = field(default=None, validator=fields(Attributes).grit.validator)


MANIFEST = Manifest(
    name="grit",
    summary="A figure with Grit shrugs off a hit by passing a d10 check.",
    needs=("checks",),
    wakes=Wakes(keys=(GRIT,), traits=(GRIT,), options=("everyone",)),
    data=Path(__file__).with_name("grit.toml"),
    options=Options,
    figure_keys=Keys,
    traits=(GRIT,),
    hookspecs=hookspecs,
)


def has_grit(game: Game, figure: Figure) -> bool:
    """Return whether `figure` makes a Grit check against each hit."""
    return (
        (game.options(Options).everyone and figure.human)
        or figure.has(GRIT)
        or game.keys(Keys, figure).grit is not None
        or bool(game.hooks.first(hookspecs.gives_grit, game, figure))
    )


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    figure = hit.target
    if stage is not Stage.SAVE or hit.stopped or "no-save" in hit.tags or not has_grit(game, figure):
        return
    piercing = Modifier("piercing", -_piercing_penalty(game, hit), RULE, ("piercing",))
    if check(game, figure, "grit", piercing, rule=RULE, score=game.keys(Keys, figure).grit, hit=hit).passed:
        hit.stopped = RULE
        game.say(
            "{name} shrugs it off." if hit.called == "It" else "{name} shrugs off {it}.",
            figure,
            rule=RULE,
            tone=Tone.SEQUEL,
            it=_lowercase_first_letter(hit.called),
        )
    else:
        hit.stopped = game.hooks.first(hookspecs.grit_failed, game, hit)


@hookimpl
def review_roll(game: Game, roll: Roll) -> None:
    if roll.name == GRIT and roll.hit and LETHAL in roll.hit.tags and roll.passed:
        game.reroll(roll, RULE, "since the hit is Lethal")


def _piercing_penalty(game: Game, hit: Hit) -> int:
    """Return the penalty to a Grit check: the hit's power, and more for a bullet or a blade."""
    weapon = game.rules.weapons.get(hit.weapon or "")
    bullet_or_blade = weapon and (weapon.blade or (weapon.firearm and hit.kind == "shot"))
    return max(hit.power, 0) + (game.options(Options).piercing if bullet_or_blade else 0)


def _lowercase_first_letter(words: str) -> str:
    return words[:1].lower() + words[1:]


__all__ = ["GRIT", "MANIFEST", "has_grit"]
