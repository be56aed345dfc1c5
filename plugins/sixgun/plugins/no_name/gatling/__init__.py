"""The Gatling: it blazes at everyone along a line, until it jams."""

from pathlib import Path

from sixgun.core import (
    Attack,
    Figure,
    Game,
    GunState,
    Kind,
    Manifest,
    Offer,
    Option,
    Roll,
    View,
    Wakes,
    hookimpl,
)

from .numbers import GATLING, RULE, Options
from .sweeping import Sweep, careful, dress, sweep

MANIFEST = Manifest(
    name="gatling",
    summary="A Gatling sweeps a line, and attacks everyone along it. Now and then it jams.",
    needs=("common",),
    wakes=Wakes(weapons=(GATLING,)),
    data=Path(__file__).with_name("gatling.toml"),
    options=Options,
)

__all__ = ["MANIFEST"]

# To a bot, in sure hits.
_A_BURST = 0.2
_AN_ENEMY = 0.4
_ANYONE_ELSE = -0.6
_LEAVING_THE_SPOT = -0.05


def _fires_one(game: Game | View, attack: Attack) -> bool:
    return attack.kind is Kind.SHOOT and game.rules.weapons[attack.weapon.name].is_a(GATLING)


def _has_no_other_gun(game: Game | View, figure: Figure) -> bool:
    ready = [game.rules.weapons[w.name] for w in figure.weapons if w.state is GunState.READY]
    guns = [kind for kind in ready if kind.shoots]
    return bool(guns) and all(kind.is_a(GATLING) for kind in guns)


def _aims_a_gatling(game: Game, offer: Offer) -> bool:
    """The value of an offer that is tagged `aims` is `TARGET|WEAPON`."""
    return "aims" in offer.tags and game.rules.weapons[offer.value.rpartition("|")[2]].is_a(GATLING)


def _moves_to_shoot(offer: Offer) -> bool:
    """Return whether the shot is the purpose of a move. One tagged `may-fire` is of use without the shot."""
    return "then-shoot" in offer.tags and "may-fire" not in offer.tags


@hookimpl(tryfirst=True)
def adjust_offer(game: Game, offer: Offer) -> None:
    attack = offer.attack
    if attack and _fires_one(game, attack):
        if careful(attack) or offer.figure.moved:
            offer.forbidden = offer.forbidden or RULE
        dress(attack, "turns the Gatling on")
        offer.perform = sweep
    elif _aims_a_gatling(game, offer) or (_moves_to_shoot(offer) and _has_no_other_gun(game, offer.figure)):
        offer.forbidden = offer.forbidden or RULE


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name == "shoot" and roll.attack and _fires_one(game, roll.attack):
        roll.add("Gatling", game.options(Options).bonus, RULE)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Start where the enemy is thickest, sweep over as many as can be, and spare everyone else."""
    gunner = option.figure
    if isinstance(option, Sweep) and gunner:
        enemies = sum(view.hostile(gunner, other) for other in option.catches)
        return _AN_ENEMY * enemies + _ANYONE_ELSE * (len(option.catches) - enemies)
    if not isinstance(option, Offer):
        return None
    if (attack := option.attack) and _fires_one(view, attack):
        near = view.within(attack.target, view.options(Options).span(attack.situation.range))
        return _A_BURST * (1 + any(other.awake and view.hostile(option.figure, other) for other in near))
    return _LEAVING_THE_SPOT if option.kind is Kind.MOVE and _has_no_other_gun(view, option.figure) else None
