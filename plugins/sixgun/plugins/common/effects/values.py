"""Reading the values that several effects take, and finding what they name in a game."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from sixgun.core import (
    Figure,
    InputError,
    Marker,
    Moment,
    Point,
    Tone,
    Vocabulary,
    look_up,
    normalise,
    structure,
    with_article,
)

Names = tuple[str, ...]

RULING = "CO-32"
"""The ID of the rule that allows a game master's rulings."""
_ROLES = ("figure", "attacker", "target")


@frozen
class Named:
    """A name in an effect's value. It may be a `role`, which stands for a figure of the moment."""

    text: str

    @property
    def role(self) -> str | None:
        """`figure`, `attacker` or `target`, if the name is one of those."""
        return normalise(self.text) if normalise(self.text) in _ROLES else None

    def __str__(self) -> str:
        return f"the {self.role}" if self.role else self.text


@frozen
class Spot:
    """Where a figure is to stand: `at` a point or a named place, or if that is None at its own."""

    at: Named | Point | None = None
    facing: float | None = None

    @property
    def role(self) -> str | None:
        """The role that `at` names, if any."""
        return self.at.role if isinstance(self.at, Named) else None

    def __str__(self) -> str:
        at = f"at [{self.at[0]:g}, {self.at[1]:g}]" if isinstance(self.at, tuple) else f"by {self.at}"
        parts = [at] * bool(self.at) + ([] if self.facing is None else [f"facing {self.facing:g} degrees"])
        return ", ".join(parts)


@frozen
class _WrittenSpot:
    at: Any = None
    facing: float | None = None


def is_true(value: object) -> bool:
    """Return whether a value that could be a name is just `true`."""
    return str(value).lower() in ("true", "yes")


def read_named(what: str, value: object, words: Vocabulary) -> Named:
    """Read a role, or a name of the kind `what`."""
    named = Named(structure(str, value))
    if not named.role:
        words.one(what, named.text)
    return named


def read_spot(value: object, words: Vocabulary) -> Spot:
    """Read `true`, a point, a role, the name of a figure or a marker such as a zone, or `{ at, facing }`.

    A point that is written, as a list, must be on the table. One from a click, a tuple, may be past its edge.
    """
    written = structure(_WrittenSpot, value) if isinstance(value, Mapping) else _WrittenSpot(value)
    at, scenario = written.at, words.rules.scenario
    if at is None or is_true(at):
        return Spot(None, written.facing)
    if isinstance(at, list | tuple):
        (x, y), table = structure(tuple[float, float], at), scenario and scenario.table
        if table and not (0 <= x <= table.width and 0 <= y <= table.depth) and not isinstance(at, tuple):
            raise InputError(f"that point lies off the table, which is {table.width:g} by {table.depth:g}")
        return Spot((x, y), written.facing)
    name = normalise(structure(str, at))
    kinds = {normalise(item.name): item.section.removesuffix("s") for item in words.rules.items("locks")}
    kinds |= {normalise(figure.name): "figure" for _, _, figure in (scenario.figures() if scenario else ())}
    return Spot(read_named(kinds.get(name, "zone"), at, words), written.facing)


def read_sides(value: object, words: Vocabulary) -> Names:
    return words.several("side", value)


def require_present(figure: Figure) -> None:
    if not figure.present:
        raise InputError(f"{figure} is not on the table")


def find_figure(moment: Moment, named: Named) -> Figure:
    """Return the figure that has a name or a role, or raise `InputError`."""
    if not named.role:
        return moment.game.figures[look_up("figure", named.text, moment.game.figures)]
    figure: Figure | None = getattr(moment, named.role)
    if figure is None:
        raise InputError(f"there is no {named.role} here")
    return figure


def find_side(moment: Moment, named: Named) -> str:
    """Return the side that has a name, or that of the figure in a role, or raise `InputError`."""
    if named.role and normalise(named.text) not in map(normalise, moment.game.sides):
        return find_figure(moment, named).side
    return look_up("side", named.text, moment.game.sides)


def find_place(moment: Moment, at: Named | Point) -> Figure | Marker | Point:
    """Return the point, marker or figure that `at` means, or raise `InputError` if it is not on the table."""
    game = moment.game
    if not isinstance(at, Named):
        return at
    marker = next((m for m in game.state.markers.values() if normalise(m.name) == normalise(at.text)), None)
    place = marker or find_figure(moment, at)
    if (isinstance(place, Figure) and not place.present) or (game.space.mapped and not place.at):
        raise InputError(f"{place} is not on the table")
    return place


def called(place: Figure | Marker | Point) -> str:
    """Return the words for a place, to follow `by` or `for`."""
    if isinstance(place, tuple):
        return f"the spot [{place[0]:g}, {place[1]:g}]"
    return with_article(place.name) if isinstance(place, Marker) else place.name


def report(moment: Moment, template: str, figure: Figure | None = None, **values: object) -> None:
    """Narrate a change that anyone can see, unless a game master's ruling has said what it is."""
    if not moment.ruled:
        moment.game.say(template, figure, tone=Tone.SEQUEL, **values)  # type: ignore[arg-type]


def because(moment: Moment) -> str | None:
    """Return the ID of the rule under which a change is made. A house rule is counted once, elsewhere."""
    return RULING if moment.ruled else None
