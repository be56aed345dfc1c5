"""Picks the cell of the wound chart for a hit, by rolling dice or by drawing a chit from a box."""

from typing import NamedTuple, Self

from attrs import Factory, define, evolve

from sixgun.core import Figure, Game, Hit, HitsTaken, Part, Tone, normalise, on

from .numbers import LOCATIONS, Options, look_up_cell

_LOCATIONS_BY_NAME = {normalise(location): location for location in LOCATIONS}


class Chit(NamedTuple):
    """A paper token that stands for one cell of the wound chart, and is drawn in place of rolling dice."""

    location: str
    column: int

    def __str__(self) -> str:
        return f"{self.location} {self.column}"


_ALL_CHITS = {str(chit): chit for chit in (Chit(place, n) for place in LOCATIONS for n in range(1, 7))}


@define
class Chits(Part):
    """The saved state of the wound chits that have been drawn."""

    kept: dict[str, list[str]] = Factory(dict)
    """The results of the chits that each figure has drawn, by the figure's name."""
    out: list[str] = Factory(list)
    """The chits that are out of the box, and cannot be drawn."""
    drawn: str = ""
    """The chit that has given the current hit its location, and has yet to give its effect."""

    def seen_by(self, side: str) -> Self:
        return evolve(self, kept={name: list(chits) for name, chits in self.kept.items()}, out=list(self.out))

    def describe(self) -> list[str]:
        return [f"Chits on the card of {name}: {'; '.join(chits)}." for name, chits in self.kept.items()]


def given_location(hit: Hit) -> str | None:
    """Return the location that another rule has set on the hit, or None if that is not a row of the chart."""
    return _LOCATIONS_BY_NAME.get(normalise(hit.location)) if hit.location else None


def given_or_rolled_location(game: Game, hit: Hit) -> str:
    """Return the location that is set on the hit, or else roll a d6 for a location."""
    return given_location(hit) or LOCATIONS[game.d6("hit location", hit.target, "NN-40") - 1]


def locate(game: Game, hit: Hit) -> str:
    """Return the row of the chart for a hit. If a chit gives it, that chit is held for `read_cell`."""
    if not game.options(Options).chits:
        return given_or_rolled_location(game, hit)
    chit = _draw_chit(game, hit)
    game.part(Chits).drawn = str(chit)
    return chit.location


def read_cell(game: Game, hit: Hit, location: str) -> str:
    """Return the cell of the chart for a hit in the row `location`, by a d6 or by the chit that is held."""
    options, chits = game.options(Options), game.part(Chits)
    if not options.chits:
        return look_up_cell(options.chart, location, game.d6("effect", hit.target, "NN-40") + hit.power)
    chit, chits.drawn = _ALL_CHITS.get(chits.drawn), ""
    if chit is None or chit.location != location:  # a save has moved the hit, or dealt one of its own
        chit = _draw_chit(game, hit)
    result = look_up_cell(options.chart, location, chit.column + hit.power)
    _keep_chit(game, hit.target, chit, result)
    return result


@on(HitsTaken)
def put_back_unused_chit(game: Game, event: HitsTaken) -> None:
    game.part(Chits).drawn = ""


def _draw_chit(game: Game, hit: Hit) -> Chit:
    """Draw a chit for a hit. A hit whose location is already set draws only among that location's chits.

    If none of the chits that it could draw is left, they go back in the box first.
    """
    chits, location = game.part(Chits), given_location(hit)
    wanted = [name for name, chit in _ALL_CHITS.items() if location in (None, chit.location)]
    if all(name in chits.out for name in wanted):
        chits.out = [name for name in chits.out if name not in wanted]
    left = [name for name in wanted if name not in chits.out]
    chit = _ALL_CHITS[game.pick(f"a wound chit ({hit.target})", left, printed=True)]
    reads = look_up_cell(game.options(Options).chart, *chit)
    game.say("Chit: {chit}, {reads}.", hit.target, rule="NN-41", tone=Tone.DETAIL, chit=chit, reads=reads)
    return chit


def _keep_chit(game: Game, figure: Figure, chit: Chit, result: str) -> None:
    """Record a drawn chit on the figure's card. `result` is the chart's cell after the shift for power."""
    chits = game.part(Chits)
    chits.kept.setdefault(figure.name, []).append(f"{chit.location}, {result}")
    if game.options(Options).chits_stay_out:
        chits.out.append(str(chit))
