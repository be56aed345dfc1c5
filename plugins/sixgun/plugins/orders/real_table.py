"""Words the way for a bot's miniature at a real table, and asks whether the miniature has got there."""

from typing import Self

from attrs import Factory, define

from sixgun.core import Figure, Game, Marker, Moved, Part, View, on, with_article

from .definitions import ENEMY, Command
from .standing import command_on, places, point_name


@define
class Arrivals(Part):
    places: dict[str, dict[str, str]] = Factory(dict)
    """The place that each figure's last move brought it to, as `_key` gives it, by side and then by name."""

    def seen_by(self, side: str) -> Self:
        return type(self)({side: dict(self.places.get(side, {}))})


def ways(view: View, figure: Figure, command: Command) -> list[str]:
    """Return the ways in which a command may send a miniature, as the words that follow `toward`."""
    if command.verb == "flee":
        return ["the table's edge, away from the nearest enemy"]
    if command.place == ENEMY:
        return ["the nearest enemy"]
    figures = [each.name for each in places(view, figure, command) if isinstance(each, Figure)]
    return [_way_to(name) for name in (*_fixed_places(view, figure, command), *figures)]


def has_a_fixed_place(view: View, figure: Figure, command: Command) -> bool:
    """Return whether a command sends a figure to something other than a figure."""
    return bool(_fixed_places(view, figure, command))


def has_arrived(view: View, figure: Figure, command: Command, at: Marker | None = None) -> bool:
    """Return whether the table has said that the figure is at one of the command's places, or else `at`."""
    wanted = [_key(at)] if at else _fixed_places(view, figure, command).values()
    return view.part(Arrivals).places.get(figure.side, {}).get(figure.name) in wanted


def _way_to(name: str) -> str:
    return f"{name}, and no farther"


def _key(place: Marker) -> str:
    """Return a string that tells a place from any other, and from itself once it has moved."""
    return f"{place.name}|{place.at}"


def _fixed_places(view: View, figure: Figure, command: Command) -> dict[str, str]:
    """Return the `_key` of each point or marker that a command names, by the words for it."""
    if isinstance(command.place, tuple):
        return {point_name(view, command.place): str(command.place)}
    markers = [each for each in places(view, figure, command) if isinstance(each, Marker)]
    return {with_article(each.name): _key(each) for each in markers}


@on(Moved)
def ask_if_arrived(game: Game, event: Moved) -> None:
    """Forget where a figure was. If its orders gave the direction of the move, ask whether it got there."""
    if game.space.mapped:
        return
    figure, view = event.figure, View(game, event.figure.side)
    arrived = game.part(Arrivals).places.setdefault(figure.side, {})
    arrived.pop(figure.name, None)
    command = command_on("moving", view, figure)
    for name, key in _fixed_places(view, figure, command).items() if command else ():
        sent_there = event.move.route.heading == f"toward {_way_to(name)}"
        if sent_there and game.ask_table(f"Has {figure} reached {name}?", ["No", "Yes"]) == "Yes":
            arrived[figure.name] = key
