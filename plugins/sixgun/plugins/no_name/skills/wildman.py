"""The Wildman skill: the figure must charge any enemy that is near, and may never aim."""

import functools
from collections.abc import Iterator

from attrs import evolve

from sixgun.core import BROKEN, PASS, Figure, Game, Kind, Offer, Sight, Turn, hookimpl

from .numbers import RULE, Options

WILDMAN_TRAIT, CHARGE_OFFER = "wildman", "close-in"

_UNLIMITED_INCHES = 1000.0
_MOST_INCHES_BETWEEN_BASES_IN_CONTACT = 0.2


def _is_wildman_able_to_charge(figure: Figure) -> bool:
    """Return whether the figure is a Wildman that is on foot, able to move and act, and not broken."""
    on_foot = not (figure.large or figure.carried_by or "move" in figure.cannot)
    return figure.has(WILDMAN_TRAIT) and figure.able and on_foot and BROKEN not in figure.conditions


def _in_contact_with_enemy(turn: Turn) -> bool:
    game, figure = turn.game, turn.figure
    return any(other.awake and game.hostile(figure, other) for other in game.space.contacts(figure))


@functools.lru_cache(maxsize=1)  # called once for each offer of a turn
def _enemies_to_charge(turn: Turn) -> list[Figure]:
    """Return the enemies that are near, in sight and reachable, or none if the figure is in contact."""
    game, figure = turn.game, turn.figure
    if _in_contact_with_enemy(turn):
        return []
    near = game.space.within(figure, game.options(Options).wildman_within, game.enemies(figure))
    seen = [enemy for enemy in near if game.situation(figure, enemy).sight is not Sight.BLOCKED]
    if _in_contact_with_enemy(turn):  # at a real table, the measuring above may have revealed a contact
        return []
    return [enemy for enemy in seen if _can_reach_contact(game, figure, enemy)]


def _can_reach_contact(game: Game, figure: Figure, enemy: Figure) -> bool:
    points = game.space.route(figure, enemy.at, _UNLIMITED_INCHES, expected=True).points
    gap = game.space.distance(points[-1], enemy) - figure.radius - enemy.radius if points else 0.0
    return figure.height == enemy.height and gap <= _MOST_INCHES_BETWEEN_BASES_IN_CONTACT


@functools.lru_cache(maxsize=1)
def _must_charge(turn: Turn) -> bool:
    """Return whether charging is the only action allowed this turn.

    The result is False if another rule forbids the move, or if the turn allows only a shot or a blow.
    """
    if not turn.wants(Kind.MOVE) or not _enemies_to_charge(turn):
        return False
    if turn.only:
        return True
    return any(
        offer.name == CHARGE_OFFER for offer in turn.game.offers(turn.figure, free=True, only=Kind.MOVE)
    )


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    if _is_wildman_able_to_charge(turn.figure) and turn.wants(Kind.MOVE):
        for enemy in _enemies_to_charge(turn):
            yield Offer(
                CHARGE_OFFER,
                f"Close with {enemy}",
                value=enemy,
                figure=turn.figure,
                kind=Kind.MOVE,
                perform=_charge,
                rule=RULE,
                tags=("may-fight",),
            )


@hookimpl
def adjust_offer(game: Game, turn: Turn, offer: Offer) -> None:
    if not offer.figure.has(WILDMAN_TRAIT) or offer.forbidden or offer.name in (PASS, CHARGE_OFFER):
        return
    wild = _is_wildman_able_to_charge(offer.figure)
    if "aims" in offer.tags or (
        wild and (_must_charge(turn) or (offer.kind is Kind.MOVE and _in_contact_with_enemy(turn)))
    ):
        offer.forbidden = RULE


def _charge(game: Game, offer: Offer) -> None:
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
