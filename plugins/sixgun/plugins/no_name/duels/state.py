"""The plugin's saved state, and the facts about it that house rules can test."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Self

from attrs import Factory, define

from sixgun.core import Figure, Game, GunState, Part, Ruleset, Weapon

from .numbers import Keys


@define
class DuelState(Part):
    drawn: dict[str, tuple[str, ...]] = Factory(dict)
    """The figures that began holstered and have drawn, each with the sides that saw the draw."""
    facing_off: list[str] = Factory(list)
    """The figures in the duel or the fast draw that is under way."""
    challenges: dict[str, int] = Factory(dict)
    """How many challenges each side has made."""
    refused: dict[str, list[str]] = Factory(dict)
    """The figures that have refused a challenge, by the challenger's name."""

    def seen_by(self, side: str) -> Self:
        drawn: dict[str, tuple[str, ...]] = {name: (side,) for name, saw in self.drawn.items() if side in saw}
        return type(self)(drawn, self.facing_off, self.challenges, self.refused)


def holstered(game: Game, figure: Figure) -> bool:
    """Of a figure: its gun began in the holster, and it has yet to draw."""
    return game.keys(Keys, figure).holstered and figure.name not in game.part(DuelState).drawn


def unholster(game: Game, figure: Figure) -> None:
    if holstered(game, figure):
        game.part(DuelState).drawn[figure.name] = game.onlookers([figure])


def duelling(game: Game, figure: Figure) -> bool:
    """Of a figure: it is in a duel or a fast draw."""
    return figure.name in game.part(DuelState).facing_off


@contextlib.contextmanager
def mark_as_duelling(game: Game, figures: Sequence[Figure]) -> Iterator[None]:
    """Mark these figures as duelling for a `with` block, in which nobody reacts, challenges or fast draws."""
    state = game.part(DuelState)
    state.facing_off = [figure.name for figure in figures]
    yield
    state.facing_off = []


def usable_guns(rules: Ruleset, figure: Figure) -> list[Weapon]:
    """Return the figure's guns that are ready to fire, and for which it has enough usable arms."""
    return [
        weapon
        for weapon in figure.weapons
        if weapon.state is GunState.READY
        and (kind := rules.weapons[weapon.name]).shoots
        and len(figure.arms) > kind.long
    ]
