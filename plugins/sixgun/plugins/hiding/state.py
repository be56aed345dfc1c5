"""Hiding's options and saved state: which figures are still hidden, and each side's clues to them."""

from enum import StrEnum
from typing import Any, Self

from attrs import Factory, define, evolve, field, frozen, validators

from sixgun.core import Figure, Game, Name, Part

FANNING_TAG = "fanning"
"""The tag that an attack provider puts on an attack that fans a pistol."""

_INCHES_VALIDATORS = [validators.ge(0), validators.le(1000)]
_MODIFIER_VALIDATORS = [validators.ge(-10), validators.le(10)]
_ONE_PER_D6_FACE_VALIDATORS: Any = [validators.min_len(6), validators.max_len(6)]


class SpottingResult(StrEnum):
    """What a spotting roll reveals: the hidden figure, its rough position, its direction, or nothing."""

    FOUND = "found"
    POSITION = "position"
    DIRECTION = "direction"
    NOTHING = "nothing"


@frozen(kw_only=True)
class Options:
    """The `[options]` of hiding.toml. Distances are in inches, and a low `detect` roll spots a figure."""

    cover_within: float = field(validator=_INCHES_VALIDATORS)
    """How near cover a figure must be to hide."""
    also_hides: tuple[Name, ...]
    """The kinds of terrain that hide a figure although they give no cover."""
    close_range: float = field(validator=_INCHES_VALIDATORS)
    close: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a `detect` roll within `close_range`."""
    near_range: float = field(validator=_INCHES_VALIDATORS)
    near: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a `detect` roll beyond `close_range` and within `near_range`."""
    blazing: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a `detect` roll after the hidden figure has made a noisy attack."""
    out_of_sight: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a `detect` roll when the spotter has no line of sight."""
    did_not_fire: tuple[SpottingResult, ...] = field(validator=_ONE_PER_D6_FACE_VALIDATORS)
    """The result of each `detect` total from 1 to 6, if the hidden figure did not fire."""
    fired: tuple[SpottingResult, ...] = field(validator=_ONE_PER_D6_FACE_VALIDATORS)
    """The result of each `detect` total from 1 to 6, if the hidden figure fired."""
    marker_within: float = field(validator=[validators.ge(0.5), validators.le(12.0)])
    """The farthest that a position marker is laid from its figure."""
    shot_at_marker: int = field(validator=_MODIFIER_VALIDATORS)
    """The modifier to a shot at a position marker."""
    search_range: float = field(validator=_INCHES_VALIDATORS)


@frozen
class Keys:
    """The figure key `hidden`: whether the figure starts the game hidden."""

    hidden: bool = False


@frozen
class Clue:
    """What `side` has learnt of a hidden figure. `marker` is the name of the marker that shows the clue."""

    figure: str
    """The figure's name, which is empty in the view of a side that the figure is hidden from."""
    side: str
    seen_by: tuple[str, ...]
    """The sides that know the clue: `side` and its allies."""
    marker: str
    result: SpottingResult
    words: str
    """The phrase that tells players where the figure is."""
    round: int
    """The round in which the clue was gained."""
    height: float = 0.0
    """For a position marker, the figure's height above the ground, in inches."""


@define
class HidingState(Part):
    found: list[str] = Factory(list)
    """The names of the figures that were hidden and have been revealed."""
    clues: list[Clue] = Factory(list)
    firing: dict[str, bool] = Factory(dict)
    """The hidden figures that have fired in the action under way, and whether each made a noisy attack."""
    searches: dict[str, dict[str, int]] = Factory(dict)
    """By side, how often each figure has searched from where it stands."""
    exposed: list[str] = Factory(list)
    """At a real table, the hidden figures whose last move ended in the open."""
    hid: list[str] = Factory(list)
    """The names of the figures that did not start hidden, and have hidden since."""

    def seen_by(self, side: str) -> Self:
        clues = [clue for clue in self.clues if side in clue.seen_by]
        searches = {side: dict(self.searches.get(side, {}))}
        return type(self)(list(self.found), clues, searches=searches, hid=list(self.hid))

    def without(self, concealed: list[str]) -> Self:
        clues = [evolve(clue, figure="") if clue.figure in concealed else clue for clue in self.clues]
        return evolve(self, clues=clues, hid=[name for name in self.hid if name not in concealed])

    def unfound(self, figure: Figure, keys: Keys) -> bool:
        """Return whether `figure`, whose keys are `keys`, has hidden and has not been found since."""
        return (keys.hidden or figure.name in self.hid) and figure.name not in self.found

    def describe(self) -> list[str]:
        return [f"{clue.figure or 'An unseen figure'} is hiding {clue.words}." for clue in self.clues]

    def describe_figure(self, figure: Figure) -> list[str]:
        hidden = self.unfound(figure, Keys(bool(figure.keys.get("hidden"))))
        return ["Hidden"] if hidden and not (figure.down or figure.gone) else []

    def secrets(self, side: str) -> list[str]:
        return [clue.marker for clue in self.clues if side not in clue.seen_by]

    def faults(self, game: Game) -> list[str]:
        return [
            f"the clue {clue.marker!r} has no marker, or its figure is found"
            for clue in self.clues
            if clue.marker not in game.state.markers or clue.figure in self.found
        ]


def is_hidden(game: Game, figure: Figure) -> bool:
    """Return whether `figure` is hidden from all but its own side and their allies (HI-1)."""
    return game.part(HidingState).unfound(figure, game.keys(Keys, figure)) and not (
        figure.conditions and (figure.down or figure.gone)
    )


def hidden_enemies(game: Game, figure: Figure) -> list[Figure]:
    return [f for f in game.figures.values() if is_hidden(game, f) and f.present and game.hostile(figure, f)]


def side_and_allies(game: Game, side: str) -> tuple[str, ...]:
    return tuple(name for name in game.sides if name == side or name in game.sides[side].allies)


def unaware_sides(game: Game, figure: Figure) -> tuple[str, ...]:
    """Return the sides from which a figure is concealed."""
    return tuple(side for side in game.sides if game.concealed(figure, side))
