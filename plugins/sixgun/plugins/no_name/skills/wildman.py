"""A Wildman closes with any enemy who is near, and never aims."""

import functools
from collections.abc import Iterator

from attrs import evolve

from sixgun.core import BROKEN, PASS, Figure, Game, Kind, Offer, Option, Sight, Turn, View, hookimpl

from .numbers import RULE, Options

WILDMAN, CLOSE_IN = "wildman", "close-in"

_ANY_DISTANCE = 1000.0
_CONTACT = 0.2


def _wild(figure: Figure) -> bool:
    """Conditions and broken nerve come first, and a rider is not on his own legs."""
    on_foot = not (figure.large or figure.carried_by or "move" in figure.cannot)
    return figure.has(WILDMAN) and figure.able and on_foot and BROKEN not in figure.conditions


def _has_closed(turn: Turn) -> bool:
    game, figure = turn.game, turn.figure
    return any(other.awake and game.hostile(figure, other) for other in game.space.contacts(figure))


@functools.lru_cache(maxsize=1)  # it is asked for each offer of a turn
def _quarry(turn: Turn) -> list[Figure]:
    """The enemies with whom he must close."""
    game, figure = turn.game, turn.figure
    if _has_closed(turn):
        return []
    near = game.space.within(figure, game.options(Options).wildman_within, game.enemies(figure))
    seen = [enemy for enemy in near if game.situation(figure, enemy).sight is not Sight.BLOCKED]
    if _has_closed(turn):  # a real table has only now told of it
        return []
    return [enemy for enemy in seen if _can_get_to(game, figure, enemy)]


def _can_get_to(game: Game, figure: Figure, enemy: Figure) -> bool:
    points = game.space.route(figure, enemy.at, _ANY_DISTANCE, expected=True).points
    gap = game.space.distance(points[-1], enemy) - figure.radius - enemy.radius if points else 0.0
    return figure.height == enemy.height and gap <= _CONTACT


@functools.lru_cache(maxsize=1)
def _compelled(turn: Turn) -> bool:
    """Not where another rule keeps him from moving. A shot or a blow that a rule grants is not his turn."""
    if not turn.wants(Kind.MOVE) or not _quarry(turn):
        return False
    if turn.only:
        return True
    return any(offer.name == CLOSE_IN for offer in turn.game.offers(turn.figure, free=True, only=Kind.MOVE))


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if _wild(turn.figure) and turn.wants(Kind.MOVE):
        for enemy in _quarry(turn):
            yield Offer(
                CLOSE_IN,
                f"Close with {enemy}",
                value=enemy,
                figure=turn.figure,
                kind=Kind.MOVE,
                perform=_close_in,
                rule=RULE,
                tags=("may-fight",),
            )


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if not offer.figure.has(WILDMAN) or offer.forbidden or offer.name in (PASS, CLOSE_IN):
        return
    wild = _wild(offer.figure)
    if "aims" in offer.tags or (
        wild and (_compelled(turn) or (offer.kind is Kind.MOVE and _has_closed(turn)))
    ):
        offer.forbidden = RULE


def _close_in(game: Game, offer: Offer) -> None:
    figure, enemy = offer.figure, offer.value
    game.say("{who} goes wild at the sight of {enemy}.", figure, rule=RULE, enemy=enemy)
    inches = game.stride(figure, offer.pace)
    if not inches:
        return
    route = game.space.route(figure, enemy.at, inches)
    if not game.space.mapped:
        route = evolve(route, heading=f"toward {enemy}, into contact if that is far enough")
    if not game.move(figure, route, verb="charges"):
        return
    if "then-fight" in offer.tags and figure.able:
        blows = game.offers(figure, free=bool(offer.turn and offer.turn.free), only=Kind.FIGHT)
        game.follow_up(f"Does {figure} attack?", [blow for blow in blows if blow.attack], "Do not fight")


@hookimpl
def appraise(view: View, option: Option) -> float | None:
    """The nearer the better."""
    if option.name != CLOSE_IN or option.figure is None:
        return None
    return 0.2 + 0.4 / (1 + (view.distance(option.figure, option.value) or 0.0) / 6)
