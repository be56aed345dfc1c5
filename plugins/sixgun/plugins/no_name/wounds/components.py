"""The printable components: a chit for each cell of the wound chart, and a track for each location."""

from collections.abc import Iterator

from sixgun.core import Component, Game, Severity, hookimpl, title

from .numbers import LOCATIONS, Options, look_up_cell, parse_cell

_SEVERITY_WORDS = {
    Severity.GRAZE: "graze",
    Severity.LIGHT: "flesh wound",
    Severity.SERIOUS: "serious wound",
    Severity.DEAD: "dead",
}


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """Yield the tracks and chits. Each chit shows its column, since a hit's power shifts the column."""
    for location in LOCATIONS:
        yield Component("track", title(location), copies=0)
        for column in range(1, 7):
            severity, conditions = parse_cell(look_up_cell(game.options(Options).chart, location, column))
            words = title(", ".join(filter(None, [_SEVERITY_WORDS.get(severity), *conditions])) or "no harm")
            yield Component("chit", title(location), words, group="Wound chits", emblem=str(column))
