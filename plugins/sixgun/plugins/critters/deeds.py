"""The choices within a critter's turn."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import Factory, define

from sixgun.core import Figure, Option, Route

ATTACKING_TURN, QUIET_TURN = "critter-turn", "critter-quiet-turn"


class Do(StrEnum):
    NOTHING = "critter-nothing"
    ATTACK = "critter-attack"
    STRENGTH = "critter-strength"
    STEP = "critter-step"
    RUN = "critter-run"
    FASTER = "critter-faster"
    SLOWER = "critter-slower"
    LEAP = "critter-leap"
    LEFT = "critter-left"
    RIGHT = "critter-right"
    HEAD_FOR = "critter-head-for"
    SPIN = "critter-spin"
    BACK = "critter-back"
    SIDLE_LEFT = "critter-sidle-left"
    SIDLE_RIGHT = "critter-sidle-right"


@define(eq=False, kw_only=True)
class Hunt:
    """How things stand as one action is chosen, for a bot to weigh the choices by."""

    animals: Sequence[Figure]
    pilot: Figure
    """The one of them that is nearest the prey."""
    prey: Figure
    bearing: float
    inches: float
    """With `bearing`, the first leg of the way to the prey."""
    actions_left: int
    may_attack: bool
    leaping: bool
    runs: dict[tuple[str, float], Route] = Factory(dict)
    """What each animal has been found to meet, by its name and a bearing."""


@define(eq=False, kw_only=True)
class Deed(Option):
    """One action. There is no `hunt` at a real table, or with no enemy known."""

    hunt: Hunt | None
    bearing: float = 0.0
