"""The rule that makes a Finisher's blows Lethal, and its options."""

from attrs import field, frozen, validators

from sixgun.core import DAZED, Attack, Figure, Game, Hit, Kind, Stage, hookimpl
from sixgun.plugins.unit_rules.checks import DISORDERED, LETHAL, STUNNED
from sixgun.plugins.unit_rules.grit import has_grit

RULE = "UN-16"
FINISHER = "finisher"
"""The name of the trait, and the tag of an attack whose hits the trait makes Lethal."""

_SHAKEN_CONDITIONS = frozenset({STUNNED, DISORDERED, DAZED})


@frozen
class Options:
    """The `[options]` of finisher.toml."""

    power: int = field(validator=[validators.ge(0), validators.le(10)])
    """The power that a Finisher's Lethal hit gains against a figure that makes no Grit check."""


def is_shaken(figure: Figure) -> bool:
    """Return whether a figure is Stunned, Disordered or dazed."""
    return not _SHAKEN_CONDITIONS.isdisjoint(figure.conditions)


@hookimpl
def adjust_attack(game: Game, attack: Attack) -> None:
    figure = attack.attacker
    if attack.kind is Kind.FIGHT and figure.has(FINISHER) and any(map(is_shaken, game.engaged(figure))):
        attack.tags += (FINISHER,)
        game.say("{who} means to finish it.", figure, rule=RULE)


@hookimpl
def adjust_hit(game: Game, hit: Hit, stage: Stage) -> None:
    if stage is Stage.MODIFY and hit.attack and FINISHER in hit.attack.tags:
        if LETHAL not in hit.tags:
            hit.tags += (LETHAL,)
        if not has_grit(game, hit.target):
            hit.power += game.options(Options).power
