"""Finisher: a figure that is fighting a shaken enemy strikes to kill."""

from pathlib import Path

from attrs import field, frozen, validators

from sixgun.core import (
    DAZED,
    Attack,
    Figure,
    Game,
    Hit,
    Kind,
    Manifest,
    Offer,
    Option,
    Point,
    Stage,
    View,
    Wakes,
    hookimpl,
)
from sixgun.plugins.unit_rules.checks import DISORDERED, LETHAL, STUNNED
from sixgun.plugins.unit_rules.grit import has_grit

RULE = "UN-16"
FINISHER = "finisher"
"""The trait, and the tag of an attack that it makes Lethal."""

_SHAKEN = frozenset({STUNNED, DISORDERED, DAZED})
_CONTACT = 0.2


@frozen
class Options:
    power: int = field(validator=[validators.ge(0), validators.le(10)])


MANIFEST = Manifest(
    name="finisher",
    summary="A Finisher's blows are Lethal while it is engaged with a Stunned, Disordered or dazed enemy.",
    needs=("checks", "grit"),
    wakes=Wakes(traits=(FINISHER,)),
    data=Path(__file__).with_name("finisher.toml"),
    options=Options,
    traits=(FINISHER,),
)


def _shaken(figure: Figure) -> bool:
    return not _SHAKEN.isdisjoint(figure.conditions)


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    figure = attack.attacker
    if attack.kind is Kind.FIGHT and figure.has(FINISHER) and any(map(_shaken, game.engaged(figure))):
        attack.tags += (FINISHER,)
        game.say("{who} means to finish it.", figure, rule=RULE)


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    if stage is Stage.MODIFY and hit.attack and FINISHER in hit.attack.tags:
        if LETHAL not in hit.tags:
            hit.tags += (LETHAL,)
        if not has_grit(game, hit.target):
            hit.power += game.options(Options).power


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    """Strike while an enemy is shaken, and go to one who is."""
    figure = option.figure
    if figure is None or not figure.has(FINISHER) or not isinstance(option, Offer):
        return None
    if option.kind is not Kind.FIGHT and not (option.kind is Kind.MOVE and point):
        return None
    prey = [enemy for enemy in view.enemies(figure) if enemy.standing and _shaken(enemy)]
    if not prey:
        return None
    if any(enemy in prey for enemy in view.contacts(figure)):
        return 0.2 if option.kind is Kind.FIGHT else None
    return 0.2 if point and any(_touches(view, figure, point, enemy) for enemy in prey) else None


def _touches(view: View, figure: Figure, point: Point, enemy: Figure) -> bool:
    inches = view.distance(point, enemy)
    return inches is not None and inches <= figure.radius + enemy.radius + _CONTACT


__all__ = ["MANIFEST"]
