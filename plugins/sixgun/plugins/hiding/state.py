"""Hiding's options and saved state: which figures are still hidden, and each side's clues to them."""

from enum import StrEnum
from typing import Any, Self

from attrs import Factory, define, field, frozen, validators

from sixgun.core import Figure, Game, Name, Part

FANNING = "fanning"
"""The tag that an attack provider puts on an attack that fans a pistol."""

_INCHES = [validators.ge(0), validators.le(1000)]
_STEPS = [validators.ge(-10), validators.le(10)]
_ONE_PER_FACE: Any = [validators.min_len(6), validators.max_len(6)]


class Result(StrEnum):
    FOUND = "found"
    POSITION = "position"
    DIRECTION = "direction"
    NOTHING = "nothing"


@frozen(kw_only=True)
class Options:
    cover_within: float = field(validator=_INCHES)
    also_hides: tuple[Name, ...]
    close_range: float = field(validator=_INCHES)
    close: int = field(validator=_STEPS)
    near_range: float = field(validator=_INCHES)
    near: int = field(validator=_STEPS)
    blazing: int = field(validator=_STEPS)
    out_of_sight: int = field(validator=_STEPS)
    did_not_fire: tuple[Result, ...] = field(validator=_ONE_PER_FACE)
    fired: tuple[Result, ...] = field(validator=_ONE_PER_FACE)
    marker_within: float = field(validator=[validators.ge(0.5), validators.le(12.0)])
    shot_at_marker: int = field(validator=_STEPS)
    search_range: float = field(validator=_INCHES)


@frozen
class Keys:
    hidden: bool = False


@frozen
class Clue:
    """What `side` has learnt of a hidden figure. `marker` is the name of the marker that shows the clue."""

    figure: str
    side: str
    seen_by: tuple[str, ...]
    marker: str
    result: Result
    words: str
    round: int
    height: float = 0.0


@define
class HidingState(Part):
    found: list[str] = Factory(list)
    """The names of the figures that started hidden and have been revealed."""
    clues: list[Clue] = Factory(list)
    firing: dict[str, bool] = Factory(dict)
    """The hidden figures that have fired in the action under way, and whether they blazed."""
    searches: dict[str, dict[str, int]] = Factory(dict)
    """By side, how often each figure has searched from where it stands."""
    exposed: list[str] = Factory(list)
    """At a real table, the hidden figures whose last move ended in the open."""

    def seen_by(self, side: str) -> Self:
        clues = [clue for clue in self.clues if side in clue.seen_by]
        return type(self)(list(self.found), clues, {}, {side: dict(self.searches.get(side, {}))})

    def describe(self) -> list[str]:
        return [f"{clue.figure} is hiding {clue.words}." for clue in self.clues]

    def secrets(self, side: str) -> list[str]:
        return [clue.marker for clue in self.clues if side not in clue.seen_by]

    def faults(self, game: Game) -> list[str]:
        return [
            f"the clue {clue.marker!r} has no marker, or its figure is found"
            for clue in self.clues
            if clue.marker not in game.state.markers or clue.figure in self.found
        ]


def is_hidden(game: Game, figure: Figure) -> bool:
    return (
        game.keys(Keys, figure).hidden
        and figure.name not in game.part(HidingState).found
        and not (figure.conditions and (figure.down or figure.gone))
    )


def hidden_enemies(game: Game, figure: Figure) -> list[Figure]:
    return [f for f in game.figures.values() if is_hidden(game, f) and f.present and game.hostile(figure, f)]


def with_allies(game: Game, side: str) -> tuple[str, ...]:
    return tuple(name for name in game.sides if name == side or name in game.sides[side].allies)


def unaware_sides(game: Game, figure: Figure) -> tuple[str, ...]:
    """Return the sides from which a figure is concealed."""
    return tuple(side for side in game.sides if game.concealed(figure, side))
