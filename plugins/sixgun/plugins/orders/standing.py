"""Finds the orders that a figure is under, from what its side can see, and counts them."""

import functools
from collections.abc import Iterator

from sixgun.core import BROKEN, Acted, Figure, Game, Marker, Point, View, normalise, on
from sixgun.plugins.house_rules import seems_to_hold

from .definitions import ENEMY, Command, Order, Orders

_RULE = "OR-1"
_RULE_BY_VERB = {
    "go_to": "OR-2",
    "hold": "OR-3",
    "escort": "OR-4",
    "flee": "OR-5",
    "shoot": "OR-6",
    "hold_fire": "OR-7",
}


@functools.lru_cache(maxsize=32)
def _orders_by_subject(view: View, figure: Figure) -> dict[str, Order]:
    found: dict[str, Order] = {}
    for order in _applying(view, figure) if figure.side == view.side else ():
        for subject, command in order.commands.items():
            if subject == "firing" or _can_move_as_told(view, figure, command):
                found.setdefault(subject, order)
    return found


def command_on(subject: str, view: View, figure: Figure) -> Command | None:
    """Return what one of the side's figures is to do about `moving` or `firing`, if it has orders."""
    order = _orders_by_subject(view, figure).get(subject)
    return order.commands[subject] if order else None


def _applying(view: View, figure: Figure) -> Iterator[Order]:
    holds = functools.partial(seems_to_hold, view)
    for order in view.options(Orders).ranked:
        wanted = view.in_force(order.name) and holds(order.who, figure) and holds(order.when, figure)
        if wanted and not (order.unless.parts and holds(order.unless, figure) is not False):
            yield order


def _can_move_as_told(view: View, figure: Figure, command: Command) -> bool:
    named = isinstance(command.place, str) and command.place != ENEMY
    return BROKEN not in figure.conditions and (not named or bool(places(view, figure, command)))


def places(view: View, figure: Figure, command: Command) -> list[Marker | Figure]:
    """Return what a command names, as far as the side sees it on the table. `Gold` names `Gold 2` too."""
    others = [other for other in view.figures if other is not figure and other.awake]
    markers = view.markers if command.verb != "escort" else []
    things: list[Marker | Figure] = [*markers, *others] if command.verb != "hold" else [*markers]
    named = [each for each in things if normalise(each.name) == command.place]
    numbered = [each for each in markers if normalise(each.name.rstrip("0123456789 ")) == command.place]
    return [each for each in named or numbered if each.at or not view.mapped]


def point_name(view: View, point: Point) -> str:
    return f"the point {', '.join(map(view.rules.length, point))}"


@on(Acted)
def count_orders(game: Game, event: Acted) -> None:
    """Count each order under which a figure has acted, so that a study can warn of one that never applied."""
    standing = _orders_by_subject(View(game, event.figure.side), event.figure)
    for subject, order in standing.items():
        game.tally[_RULE_BY_VERB[order.commands[subject].verb]] += 1
    for name in dict.fromkeys(order.name for order in standing.values()):
        game.tally.update((_RULE, name))
