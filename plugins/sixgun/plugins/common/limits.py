"""Forbids the actions that conditions, wounds or engagement rule out, and shots that cannot hit."""

from sixgun.core import (
    BROKEN,
    DUCKED,
    PASS,
    Attack,
    Figure,
    Game,
    Kind,
    Offer,
    Sight,
    Turn,
    hookimpl,
)

from . import hookspecs
from .broken import HIDE, RUN, SURRENDER
from .conditions import GET_UP, RECOVER
from .guns import RELOAD

_SHOOT, _DUCKED = Kind.SHOOT, Sight.DUCKED  # quicker to read than the enums' members


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    figure = offer.figure
    if figure.conditions:
        offer.forbidden = offer.forbidden or _forbidden_by_condition(figure, offer)
    if figure.cannot:
        offer.forbidden = offer.forbidden or _forbidden_by_injury(game, figure, offer)
    if offer.kind is _SHOOT and not offer.forbidden and (engaged := turn.engaged):
        offer.forbidden = _forbidden_by_engagement(game, engaged, offer.attack)


@hookimpl(specname="adjust_offer", trylast=True)
def forbid_hopeless_shot(game: Game, turn: Turn, offer: Offer) -> None:
    if offer.kind is _SHOOT and not offer.forbidden and is_hopeless(game, offer):
        offer.forbidden = "CO-20"


def is_hopeless(game: Game, offer: Offer) -> bool:
    """Return whether the shot of `offer` has to hit to be of use, and the attack provider says it cannot.

    `Game.offers` leaves such shots out. A rule that then adds a penalty to a shot's attack asks again.
    """
    if offer.attack is None or offer.attack.situation.sight is _DUCKED:
        return False
    return game.hooks.first(hookspecs.can_hit, game, offer) is False


def _forbidden_by_condition(figure: Figure, offer: Offer) -> str | None:
    """Return the ID of the rule by which the figure's conditions forbid the offer, or None."""
    broken = BROKEN in figure.conditions
    if offer.name == PASS:
        stays_put = DUCKED in figure.conditions or "move" in figure.cannot
        return "CO-25" if broken and not stays_put else None
    if not figure.able:
        return None if offer.name in (RECOVER, GET_UP) and figure.awake else "CO-24"
    allowed_when_broken = offer.name in (HIDE, RUN, SURRENDER) or "broken" in offer.tags
    return "CO-25" if broken and not allowed_when_broken else None


def _forbidden_by_injury(game: Game, figure: Figure, offer: Offer) -> str | None:
    """Return the ID of the rule that took away a limb or an ability that the offer needs, or None."""
    lost, attack = figure.cannot, offer.attack
    if offer.kind is Kind.MOVE and "move" in lost and "carried" not in offer.tags:
        return lost["move"]
    if attack and "turn" in lost and not attack.situation.ahead:
        return lost["turn"]
    if len(figure.arms) < _arms_needed(game, offer):
        return lost.get("right arm") or lost.get("left arm")
    return None


def _arms_needed(game: Game, offer: Offer) -> int:
    if offer.kind is Kind.SHOOT:
        return 2 if offer.attack and game.rules.weapons[offer.attack.weapon.name].long else 1
    return 2 if offer.name == RELOAD else 0


def _forbidden_by_engagement(game: Game, engaged: list[Figure], attack: Attack | None) -> str | None:
    """Return the ID of the rule that forbids an engaged figure's shot, or None if the shot is allowed.

    A figure in contact with enemies may fire only a pistol, and only at one of those enemies.
    """
    allowed = attack and attack.target in engaged and game.rules.weapons[attack.weapon.name].is_a("pistol")
    return None if allowed else "CO-1"
