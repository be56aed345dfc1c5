"""Offers attacks on bystanders, which attack providers leave out because bystanders are not enemies."""

from collections.abc import Iterator, Sequence

from attrs import define

from sixgun.core import Figure, Game, Kind, Offer, Turn, hookimpl

from .numbers import bystanders, is_bystander
from .reactions import is_armed, is_too_far_for_blow

RULE = "TF-1"
ATTACK_BYSTANDER_OFFER = "attack-bystander"

_LABEL_VERBS = {Kind.SHOOT: "Shoot at", Kind.FIGHT: "Fight"}


@define(eq=False, kw_only=True)
class BystanderAttack(Offer):
    """An offer to shoot at or fight one bystander.

    It has no `attack`. The weapon and the mode are chosen afterwards, which keeps the menu short in a crowd.
    """

    target: Figure


@hookimpl(trylast=True)
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    figure = turn.figure
    if turn.among is not None or not (figure.able and figure.human) or is_bystander(game, figure):
        return
    known = [f for f in bystanders(game) if f.awake and not game.concealed(f, figure.side)]
    for kind, verb in _LABEL_VERBS.items():
        for other in _attackable_bystanders(turn, kind, known) if turn.wants(kind) else ():
            yield BystanderAttack(
                ATTACK_BYSTANDER_OFFER,
                f"{verb} {other}, a bystander",
                value=f"{kind} {other}",
                figure=figure,
                kind=kind,
                perform=_attack_bystander,
                rule=RULE,
                tags=("idle",),
                target=other,
            )


def _attackable_bystanders(turn: Turn, kind: Kind, known: Sequence[Figure]) -> Sequence[Figure]:
    """Return the `known` bystanders that the figure can attack. At a real table, all of them are offered."""
    game, figure = turn.game, turn.figure
    if not known or (kind is Kind.SHOOT and not is_armed(game, figure)):
        return ()
    if not game.space.mapped:
        return known
    if kind is Kind.FIGHT and not (known := [f for f in game.space.contacts(figure) if f in known]):
        return ()
    offered = game.offers(figure, free=turn.free, only=kind, targets=known)
    return list(dict.fromkeys(offer.attack.target for offer in offered if offer.attack))


def _attack_bystander(game: Game, offer: Offer) -> None:
    """Ask how the figure attacks the bystander, and make that attack at no cost beyond the action's."""
    assert isinstance(offer, BystanderAttack)
    figure, target = offer.figure, offer.target
    among = [] if offer.kind is Kind.FIGHT and is_too_far_for_blow(game, figure, target) else [target]
    ways = [way for way in game.offers(figure, free=True, only=offer.kind, targets=among) if way.attack]
    if not ways:
        game.say("{who} cannot get at {target}.", figure, rule=RULE, target=target)
        return
    way = game.choose(figure.side, f"How does {figure} attack {target}?", ways)
    assert way.attack
    way.attack.free = bool(offer.turn and offer.turn.free)
    way.perform(game, way)
