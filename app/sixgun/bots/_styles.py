"""Styles of play: a few numbers, in a file that a club can edit, that bend the tactician's weights."""

import functools
import tomllib
from importlib.resources import files

from attrs import evolve, field, frozen

from sixgun.core import View, between, structure

from ._tactician import Tactician
from ._weights import Weights, weights_for


@frozen(kw_only=True)
class Style:
    """How a bot differs from the tactician. Each number is a multiplier, so 1 is no change."""

    caution: float = field(default=1.0, validator=between(0, 10))
    """How much it minds being shot at."""
    advance: float = field(default=1.0, validator=between(0, 10))
    """How much it wants to get nearer to the enemy."""
    aim: float = field(default=1.0, validator=between(0, 10))
    """How much it likes to take aim."""
    rapid_fire: float = field(default=1.0, validator=between(0, 10))
    """How much it likes to blaze away, or to fan a pistol."""
    objectives: float = field(default=1.0, validator=between(0, 10))
    """How much it wants to get to the places that objectives, orders and other rules advise."""


@functools.lru_cache(maxsize=64)
def _bent(weights: Weights, style: Style) -> Weights:
    return evolve(
        weights,
        danger=weights.danger * style.caution,
        rush=weights.rush * style.caution,
        long_rush=weights.long_rush * style.caution,
        under_fire=weights.under_fire * style.caution,
        closing=weights.closing * style.advance,
        within_reach=weights.within_reach * style.advance,
        aim=weights.aim * style.aim,
        rapid_fire=weights.rapid_fire * style.rapid_fire,
        goals=weights.goals * style.objectives,
    )


@functools.cache
def _shipped_style(name: str) -> Style:
    written = tomllib.loads((files(__package__) / "styles" / f"{name}.toml").read_text("utf-8"))
    return structure(Style, {key: value for key, value in written.items() if key != "format"})


class Styled(Tactician):
    """The tactician, playing in a `style`."""

    def __init__(self, seed: int, style: Style) -> None:
        super().__init__(seed)
        self._style = style

    def _weights_under(self, view: View) -> Weights:
        return _bent(weights_for(view), self._style)


class Bold(Styled):
    """The tactician in a hurry: it closes in, fires fast, and thinks little of cover."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, _shipped_style("bold"))


class Careful(Styled):
    """The tactician taking no chances: it keeps its distance, hugs cover, and aims."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed, _shipped_style("careful"))
