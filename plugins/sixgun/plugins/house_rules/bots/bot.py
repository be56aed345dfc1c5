"""What custom actions, and the points and wins that house rules award, are worth to a bot."""

from collections.abc import Iterator

from sixgun.core import Figure, Goal, Kind, Marker, Offer, Option, Point, View, hookimpl, with_article

from ..definitions import Definitions
from .prospects import prospects_of


@hookimpl
def appraise(view: View, option: Option, point: Point | None) -> float | None:
    if not isinstance(option, Offer):
        return None
    action = view.options(Definitions).actions.get(option.name)
    worth = action.worth if action else 0.0
    if prospects := prospects_of(view):
        worth += prospects.of_offer(option)
        if option.kind is Kind.MOVE and (at := option.figure.at):
            for area, gain in prospects.of_areas(option.figure):  # goals cannot say where not to be
                worth += min(gain, 0.0) * (bool(point and _is_in(view, point, area)) - _is_in(view, at, area))
    return worth or None


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    """Yield each area in which the figure would score, or come nearer to scoring."""
    if prospects := prospects_of(view):
        gains = prospects.of_areas(figure)
        yield from (Goal(with_article(area.name), area, gain) for area, gain in gains if gain > 0)


def _is_in(view: View, point: Point, area: Marker) -> bool:
    return not round(view.distance(point, area.nearest(point)) or 0.0, 2)
