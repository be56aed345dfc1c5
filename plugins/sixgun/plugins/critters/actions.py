"""The names of a critter's actions, and the option that offers each action within a turn."""

from collections.abc import Sequence
from enum import StrEnum

from attrs import Factory, define

from sixgun.core import Figure, Offer, Option, Route

ATTACKING_TURN, QUIET_TURN = "critter-turn", "critter-quiet-turn"
"""The names of the two offers that start a critter's turn: with an attack allowed, and without."""


class Action(StrEnum):
    """The option name of each thing that a critter can spend an action on."""

    NOTHING = "critter-nothing"
    ATTACK = "critter-attack"
    DEFEND = "critter-defend"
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
class Pursuit:
    """The enemy that a critter or herd is best placed to chase, and the state of its turn.

    A new Pursuit is made for each action, and bots score that action's options against it.
    """

    animals: Sequence[Figure]
    nearest: Figure
    """The animal that is nearest to the prey."""
    prey: Figure
    bearing: float
    inches: float
    """The length of the first straight leg toward the prey. `bearing` is that leg's direction."""
    actions_left: int
    may_attack: bool
    leaping: bool
    runs: dict[tuple[str, float], Route] = Factory(dict)
    """A cache of straight runs, keyed by the animal's name and the bearing."""


@define(eq=False, kw_only=True)
class ActionOption(Option):
    """One action that a critter can choose. `pursuit` is None at a real table, or with no known enemy."""

    pursuit: Pursuit | None
    bearing: float = 0.0
    """For `Action.HEAD_FOR`, the compass bearing to turn toward."""
    technique: str = ""
    """For `Action.ATTACK` and `Action.DEFEND`, the name of the attack or the defence, such as `jab`."""
    blow: Offer | None = None
    """For `Action.ATTACK` on a map, a plain blow that could be struck, for bots to weigh."""
    last: bool = False
    """For `Action.DEFEND`, whether this is the turn's last action."""
    struck: Figure | None = None
    """For `Action.DEFEND`, the enemy that the critter has attacked in this turn, if any."""
