"""The wound chart cut into chits, and a line for each location on the status sheets."""

from collections.abc import Iterator

from sixgun.core import Component, Game, Severity, hookimpl, title

from .numbers import LOCATIONS, Options, cell, effect_of

_WORDS = {
    Severity.GRAZE: "graze",
    Severity.LIGHT: "flesh wound",
    Severity.SERIOUS: "serious wound",
    Severity.DEAD: "dead",
}


@hookimpl
def components(game: Game) -> Iterator[Component]:
    """A chit shows its column, since power moves a result along its row."""
    for location in LOCATIONS:
        yield Component("track", title(location), copies=0)
        for column in range(1, 7):
            severity, conditions = effect_of(cell(game.options(Options).chart, location, column))
            words = title(", ".join(filter(None, [_WORDS.get(severity), *conditions])) or "no harm")
            yield Component("chit", title(location), words, group="Wound chits", emblem=str(column))
