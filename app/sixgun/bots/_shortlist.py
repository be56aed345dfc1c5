"""Chooses which options a bot weighs in a crowd, so that a decision's cost grows only as the crowd does."""

from bisect import bisect_left, insort
from collections.abc import Sequence
from math import inf, sqrt

from sixgun.core import Figure, Offer, Option, Point, View

_MOST_FIGURES = 16
"""How many figures' options are weighed in one decision, and how many targets for each figure."""
_AIMS_TAG = "aims"
"""The tag of an offer whose value is `TARGET|WEAPON`."""


def shortlist(view: View, options: Sequence[Option]) -> list[tuple[int, Option]]:
    """Return the options to weigh, in order, each with its index. The first is always among them.

    In a crowd, they are those of the figures nearest to an enemy, against the targets nearest to each.
    """
    if len(options) <= _MOST_FIGURES or not view.mapped:
        return list(enumerate(options))
    targets: dict[Figure, dict[str, None]] = {}
    for option in options:
        if (figure := option.figure) and figure.at and figure.side == view.side:
            against = targets.setdefault(figure, {})
            if target := target_of(option):
                against[target] = None
    if len(targets) <= _MOST_FIGURES and all(len(each) <= _MOST_FIGURES for each in targets.values()):
        return list(enumerate(options))
    figures = list(targets)
    enemies = [enemy.at for enemy in view.enemies(figures[0]) if enemy.at]
    places = {figure.name: [figure.at] for figure in view.figures if figure.at}
    kept: dict[Figure, set[str | None]] = {figure: set() for figure in figures}
    for figure in _nearest_figures(figures, enemies):
        nearest = sorted(targets[figure], key=lambda name: _squared_inches(figure, places.get(name, [])))
        kept[figure] = {None, *nearest[:_MOST_FIGURES]}
    return [
        (index, option)
        for index, option in enumerate(options)
        if not index or option.figure not in kept or target_of(option) in kept[option.figure]
    ]


def _nearest_figures(figures: list[Figure], points: list[Point]) -> list[Figure]:
    """Return the figures nearest to any of `points`, measuring only to points that could earn one a place."""
    points, reach = sorted(points), inf
    best: list[tuple[float, int]] = []
    for index, figure in enumerate(figures):
        assert figure.at
        x = figure.at[0]
        band = points[bisect_left(points, (x - reach,)) : bisect_left(points, (x + reach,))]
        insort(best, (_squared_inches(figure, band), index))
        if len(best) > _MOST_FIGURES:
            best.pop()
            reach = sqrt(best[-1][0]) + 0.01
    return [figures[index] for _, index in best]


def target_of(option: Option) -> str | None:
    """Return the name of the figure that an option attacks or aims at, if any."""
    if not isinstance(option, Offer):
        return None
    if option.attack:
        return option.attack.target.name
    return str(option.value).rpartition("|")[0] if _AIMS_TAG in option.tags else None


def _squared_inches(figure: Figure, points: list[Point]) -> float:
    """Return the square of the distance from a figure to the nearest of `points`."""
    assert figure.at
    x, y = figure.at
    return min([(x - a) * (x - a) + (y - b) * (y - b) for a, b in points], default=inf)
