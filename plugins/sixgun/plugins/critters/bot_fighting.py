"""Bots' scores for a critter's named attacks and defences, on a scale where a sure hit is 1."""

from attrs import evolve

from sixgun.core import Figure, Sight, View

from .actions import ActionOption
from .fighting import with_strike
from .numbers import Options, species_of

_WORTH_OF_POWER = 0.3
"""The share of a hit's worth that a point of power adds: about the mean of the damage providers."""
_LEAST_WORTH_OF_A_HIT = 0.2
_UNMEASURED_CHANCE, _UNMEASURED_STEP = 0.5, 0.1
"""The chance of a hit, and what a step adds to it, where no blow can be weighed."""

# The scores for a step off a shot, a step off a blow, and a point off every hit. They are less than the
# score for a step toward the prey, so a critter defends with an action that it has no better use for.
_SHOT_STEP_SCORE, _BLOW_STEP_SCORE, _POWER_SCORE = 0.04, 0.025, 0.02
_EARLY_DEFENCE_SHARE = 0.05
"""The share of its score that a defence keeps while a later action could still be used for it."""
_AFTER_BLOW_AT_REAL_TABLE = 0.1
"""Added at a real table after a blow, so that a critter defends rather than steps into its enemy."""


def strike_shortfall(view: View, option: ActionOption) -> float:
    """Return how much less the option's attack is worth than the best of the critter's attacks."""
    assert option.figure
    kind, blow, worths = species_of(view, option.figure), option.blow, {}
    for name, strike in view.options(Options).attacks_of(kind).items():
        if blow and blow.attack:
            hits = view.worth(evolve(blow, attack=with_strike(blow.attack, name, strike)))
        else:
            hits = _UNMEASURED_CHANCE + _UNMEASURED_STEP * strike.steps
        worths[name] = hits * max(_LEAST_WORTH_OF_A_HIT, 1 + _WORTH_OF_POWER * (kind.power + strike.power))
    return max(worths.values()) - worths[option.technique]


def score_defence(view: View, option: ActionOption) -> float:
    """Score a defence against the attacks that the critter's enemies could make from where they stand."""
    critter = option.pursuit.nearest if option.pursuit else option.figure
    assert critter
    defence = view.options(Options).defences_of(species_of(view, critter))[option.technique]
    enemies = [enemy for enemy in view.enemies(critter) if enemy.able]
    near = [f for f in enemies if f in view.contacts(critter)] if view.mapped else []
    near += [enemy for enemy in enemies if enemy is option.struck and enemy not in near]
    shooters = [enemy for enemy in enemies if _could_shoot(view, enemy, critter, engaged=enemy in near)]
    brawlers = [enemy for enemy in near if enemy not in shooters]
    if not (threats := len(shooters) + len(brawlers)):
        return 0.0
    steps = _SHOT_STEP_SCORE * defence.shots * len(shooters) + _BLOW_STEP_SCORE * defence.blows * len(
        brawlers
    )
    score = -steps / threats - _POWER_SCORE * defence.power
    if option.struck and not view.mapped:
        score += _AFTER_BLOW_AT_REAL_TABLE
    return score if option.last else score * _EARLY_DEFENCE_SHARE


def _could_shoot(view: View, enemy: Figure, critter: Figure, engaged: bool) -> bool:
    """Return whether an enemy has a ready gun that it may fire, and sees the critter so far as is known."""
    guns = view.rules.ready_guns(enemy)
    if not any(not engaged or view.rules.weapons[gun.name].is_a("pistol") for gun in guns):
        return False
    situation = view.situation(enemy, critter)
    return situation is None or situation.sight is Sight.CLEAR
