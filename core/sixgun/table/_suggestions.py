"""The points that a person is offered for an option: those of `spots` that are worth reading."""

from sixgun.core import Option, Point, Route, View

from ._geometry import distance
from ._spots import Spot, reach_of, spots

_ANY_INCHES = 1_000.0
_NEAR_ENOUGH_INCHES = 1.0
"""A move that is stopped this near to its spot has got there, as when the spot is a marker in a wall."""
_NO_PROGRESS_INCHES = 0.1


def suggestions(view: View, option: Option) -> list[Spot]:
    """Return the option's `spots`, less any move whose way is blocked, and with each destination once.

    A bot weighs every spot, and so loses nothing by the others.
    """
    found: dict[object, Spot] = {}
    for spot in spots(view, option):
        to_a_place = spot.purpose == "Toward" and not spot.closing
        key = spot.about.removeprefix("the ") if to_a_place else (spot.purpose, spot.about, spot.point)
        repeats = to_a_place and any(each.closing and each.about == spot.about for each in found.values())
        if not (key in found or repeats or _is_blocked(view, option, spot.point)):
            found[key] = spot
    return list(found.values())


def expected_route(view: View, option: Option, point: Point) -> Route | None:
    """Return the whole way that a move to `point` would take, for all that the side knows.

    It is None unless the option is a move by one of the side's own figures.
    """
    figure, where = option.figure, option.where
    if not (figure and figure.at and figure.side == view.side and where and where.purpose == "move"):
        return None
    space = view._game.space
    return space.route(figure, point, _ANY_INCHES, detour=where.detour, least=where.least, expected=True)


def _is_blocked(view: View, option: Option, point: Point) -> bool:
    """Return whether something would stop the move short of `point`, before it has gone its likely length."""
    route = expected_route(view, option, point)
    if not (route and route.blocked) or route.length >= reach_of(option):
        return False
    return route.length < _NO_PROGRESS_INCHES or distance(route.points[-1], point) > _NEAR_ENOUGH_INCHES
