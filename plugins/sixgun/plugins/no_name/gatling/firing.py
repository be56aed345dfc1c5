"""Forbids aiming a Gatling or firing it on the move, and turns its shots into sweeps along a line."""

from sixgun.core import Attack, Figure, Game, GunState, Kind, Offer, Roll, View, hookimpl

from .numbers import GATLING, RULE, Options
from .sweeping import has_rapid_fire_alternative, mark_as_sweep, perform_sweep


def fires_a_gatling(game: Game | View, attack: Attack) -> bool:
    return attack.kind is Kind.SHOOT and game.rules.weapons[attack.weapon.name].is_a(GATLING)


def has_only_gatlings(game: Game | View, figure: Figure) -> bool:
    """Return whether the figure has a Gatling ready to fire, and no other sort of gun ready."""
    ready = [game.rules.weapons[w.name] for w in figure.weapons if w.state is GunState.READY]
    guns = [kind for kind in ready if kind.shoots]
    return bool(guns) and all(kind.is_a(GATLING) for kind in guns)


def _aims_a_gatling(game: Game, offer: Offer) -> bool:
    """Return whether the offer is to aim a Gatling. An offer tagged `aims` has the value `TARGET|WEAPON`."""
    return "aims" in offer.tags and game.rules.weapons[offer.value.rpartition("|")[2]].is_a(GATLING)


def _moves_to_shoot(offer: Offer) -> bool:
    """Return whether the offer is a move made in order to shoot. A `may-fire` move has other uses."""
    return "then-shoot" in offer.tags and "may-fire" not in offer.tags


@hookimpl(tryfirst=True)
def adjust_offer(game: Game, offer: Offer) -> None:
    attack = offer.attack
    if attack and fires_a_gatling(game, attack):
        if has_rapid_fire_alternative(attack) or offer.figure.moved:
            offer.forbidden = offer.forbidden or RULE
        mark_as_sweep(attack, "turns the Gatling on")
        offer.perform = perform_sweep
    elif _aims_a_gatling(game, offer) or (_moves_to_shoot(offer) and has_only_gatlings(game, offer.figure)):
        offer.forbidden = offer.forbidden or RULE


@hookimpl
def adjust_roll(game: Game, roll: Roll) -> None:
    if roll.name == "shoot" and roll.attack and fires_a_gatling(game, roll.attack):
        roll.add("Gatling", game.options(Options).bonus, RULE)
