"""Attacking a bystander on purpose. It is nobody's enemy, so no provider offers that unasked."""

from collections.abc import Iterator, Sequence

from attrs import define

from sixgun.core import Figure, Game, Kind, Offer, Option, Threat, Turn, View, hookimpl

from .deeds import armed, out_of_reach
from .numbers import bystanders, is_bystander
from .state import Town

RULE = "TF-1"
ATTACK = "attack-bystander"

_VERBS = {Kind.SHOOT: "Shoot at", Kind.FIGHT: "Fight"}

# To a bot, in sure hits.
_MURDER = -2.0
_SHARE_OF_AN_ENEMY = 0.7
_UNMEASURED = 0.15


@define(eq=False, kw_only=True)
class Assault(Offer):
    """It has no `attack` yet: the way is chosen afterwards, so that a crowd does not flood the menu."""

    target: Figure


@hookimpl(trylast=True)
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if turn.among is not None or not (figure.able and figure.human) or is_bystander(game, figure):
        return
    known = [f for f in bystanders(game) if f.awake and not game.concealed(f, figure.side)]
    for kind, verb in _VERBS.items():
        for other in _within_reach(turn, kind, known) if turn.wants(kind) else ():
            yield Assault(
                ATTACK,
                f"{verb} {other}, a bystander",
                value=f"{kind} {other}",
                figure=figure,
                kind=kind,
                perform=_attack,
                rule=RULE,
                tags=("idle",),
                target=other,
            )


def _within_reach(turn: Turn, kind: Kind, known: Sequence[Figure]) -> Sequence[Figure]:
    """At a real table, nothing is measured until one is chosen."""
    game, figure = turn.game, turn.figure
    if not known or (kind is Kind.SHOOT and not armed(game, figure)):
        return ()
    if not game.space.mapped:
        return known
    if kind is Kind.FIGHT and not (known := [f for f in game.space.contacts(figure) if f in known]):
        return ()
    offered = game.offers(figure, free=turn.free, only=kind, targets=known)
    return list(dict.fromkeys(offer.attack.target for offer in offered if offer.attack))


def _attack(game: Game, offer: Offer) -> None:
    """The action has been paid for, so the attack's own costs are left unpaid."""
    assert isinstance(offer, Assault)
    figure, target = offer.figure, offer.target
    among = [] if offer.kind is Kind.FIGHT and out_of_reach(game, figure, target) else [target]
    ways = [way for way in game.offers(figure, free=True, only=offer.kind, targets=among) if way.attack]
    if not ways:
        game.say("{who} cannot get at {target}.", figure, rule=RULE, target=target)
        return
    way = game.choose(figure.side, f"How does {figure} attack {target}?", ways)
    assert way.attack
    way.attack.free = bool(offer.turn and offer.turn.free)
    way.perform(game, way)


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """Only one that has turned on this side is fair game, and an enemy is still the better mark."""
    if not isinstance(option, Assault):
        return None
    figure, target = option.figure, option.target
    if view.part(Town).attacking.get(target.name) != view.side:
        return _MURDER
    if (situation := view.situation(figure, target)) is None:
        return _UNMEASURED * (option.kind is Kind.SHOOT)
    weapons = ["fists", *(weapon.name for weapon in figure.weapons)]
    threats = [Threat(class_=figure.class_, weapon=w, kind=option.kind, situation=situation) for w in weapons]
    return _SHARE_OF_AN_ENEMY * min(1.0, max(map(view.worth, threats)))
