"""Which cell of the chart a hit falls on, by dice or by a chit from the box."""

from typing import NamedTuple, Self

from attrs import Factory, define, evolve

from sixgun.core import Figure, Game, Hit, Part, Tone, normalise

from .numbers import LOCATIONS, Options, cell

_BY_NAME = {normalise(location): location for location in LOCATIONS}


class Chit(NamedTuple):
    location: str
    column: int

    def __str__(self) -> str:
        return f"{self.location} {self.column}"


_BOX = {str(chit): chit for chit in (Chit(place, n) for place in LOCATIONS for n in range(1, 7))}


@define
class Chits(Part):
    kept: dict[str, list[str]] = Factory(dict)
    """What is on each figure's card."""
    out: list[str] = Factory(list)
    """Those that are missing from the box."""

    def seen_by(self, side: str) -> Self:
        return evolve(self, kept={name: list(chits) for name, chits in self.kept.items()}, out=list(self.out))

    def describe(self) -> list[str]:
        return [f"Chits on the card of {name}: {'; '.join(chits)}." for name, chits in self.kept.items()]


def named_location(hit: Hit) -> str | None:
    """The location that a hit names, if the chart has it."""
    return _BY_NAME.get(normalise(hit.location)) if hit.location else None


def locate(game: Game, hit: Hit) -> str:
    return named_location(hit) or LOCATIONS[game.d6("hit location", hit.target, "NN-40") - 1]


def draw_chit(game: Game, hit: Hit) -> Chit:
    """A hit that names its location draws among that row. With none left to draw, they all go back."""
    chits, location = game.part(Chits), named_location(hit)
    wanted = [name for name, chit in _BOX.items() if location in (None, chit.location)]
    if all(name in chits.out for name in wanted):
        chits.out = [name for name in chits.out if name not in wanted]
    left = [name for name in wanted if name not in chits.out]
    chit = _BOX[game.pick(f"a wound chit ({hit.target})", left, printed=True)]
    reads = cell(game.options(Options).chart, *chit)
    game.say("Chit: {chit}, {reads}.", hit.target, rule="NN-41", tone=Tone.DETAIL, chit=chit, reads=reads)
    return chit


def keep_chit(game: Game, figure: Figure, chit: Chit, result: str) -> None:
    """`result` is the cell that it came to, once power had shifted it."""
    chits = game.part(Chits)
    chits.kept.setdefault(figure.name, []).append(f"{chit.location}, {result}")
    if game.options(Options).chits_stay_out:
        chits.out.append(str(chit))
