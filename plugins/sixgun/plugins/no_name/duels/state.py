"""Who has drawn, who has been called out, and who is facing whom."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Self

from attrs import Factory, define

from sixgun.core import Figure, Game, GunState, Part, Ruleset, Weapon

from .numbers import Keys


@define
class Street(Part):
    drawn: dict[str, tuple[str, ...]] = Factory(dict)
    """Those who began holstered and have drawn, each with the sides that saw it."""
    facing_off: list[str] = Factory(list)
    """Those in the duel or the fast draw that is under way."""
    challenges: dict[str, int] = Factory(dict)
    """How many each side has made."""
    refused: dict[str, list[str]] = Factory(dict)
    """For each challenger, those who have turned him down."""

    def seen_by(self, side: str) -> Self:
        drawn: dict[str, tuple[str, ...]] = {name: (side,) for name, saw in self.drawn.items() if side in saw}
        return type(self)(drawn, self.facing_off, self.challenges, self.refused)


def holstered(game: Game, figure: Figure) -> bool:
    """Its gun began in the holster, and it has yet to draw."""
    return game.keys(Keys, figure).holstered and figure.name not in game.part(Street).drawn


def unholster(game: Game, figure: Figure) -> None:
    if holstered(game, figure):
        game.part(Street).drawn[figure.name] = game.onlookers([figure])


def duelling(game: Game, figure: Figure) -> bool:
    """It is in a duel or a fast draw."""
    return figure.name in game.part(Street).facing_off


@contextlib.contextmanager
def facing_off(game: Game, figures: Sequence[Figure]) -> Iterator[None]:
    """Meanwhile nobody reacts, challenges or fast draws."""
    street = game.part(Street)
    street.facing_off = [figure.name for figure in figures]
    yield
    street.facing_off = []


def guns(rules: Ruleset, figure: Figure) -> list[Weapon]:
    """Those that are ready, and that it has the arms to fire."""
    return [
        weapon
        for weapon in figure.weapons
        if weapon.state is GunState.READY
        and (kind := rules.weapons[weapon.name]).shoots
        and len(figure.arms) > kind.long
    ]
